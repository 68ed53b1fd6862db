"""The strings of every language. The key `error.empty` is a table and its entry."""

import tomllib
from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "ko")


@cache
def strings(language: str) -> dict[str, str]:
    file = files("bot") / "locales" / f"{language}.toml"
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    return {
        f"{name}.{key}": text
        for name, table in tables.items()
        for key, text in table.items()
    }


def language_for(locale: str) -> str:
    """Ours for one of Discord's, such as `ko` or `en-GB`."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else "en"
