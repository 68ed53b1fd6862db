import re

import pytest

from bot.commands import ROUTES
from bot.core.strings import strings
from tests.programs import PYTHON
from tests.standin import ROOT


def test_the_manuals_python_example_runs():
    example = re.search(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/development.md").read_text(encoding="utf-8")
    )[1]
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize(("name", "locale"), [("README.md", "en-US"), ("README.ko.md", "ko")])
async def test_the_readme_shows_a_real_reply(discord, name, locale):
    reply = await discord.menu("Judge", PYTHON["nexpr with /"].source, locale=locale)
    headline, *rest = reply.text.split("\n")  # on a slow machine it tries fewer cases
    quoted = re.sub(r"\d+", r"\\d+", re.escape(f"> {headline}\\\n"))
    quoted += re.escape("".join(f"> {line}\\\n" for line in rest))
    assert re.search(quoted, (ROOT / name).read_text(encoding="utf-8"))


def test_the_readme_shows_a_real_verdict_in_the_terminal(judgebot):
    verdict = judgebot("judge", "-", stdin=PYTHON["mulgame with p <= n"].source.encode()).out
    assert f"$ judgebot judge 4370.py\n{verdict}```" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_manual_lists_every_custom_id_and_cause():
    ids, causes = (
        (ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("development", "judging")
    )
    assert all(re.search(f"`v1:{route.action}[:`]", ids) for route in ROUTES)
    assert all(f"`{key[6:]}`" in causes for key in strings("en") if key.startswith("cause."))
