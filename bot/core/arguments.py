"""A terminal subcommand's arguments, declared as the fields of a dataclass.

The terminal builds its parser from the fields and fills them in. So no name is spelt
twice, and mypy sees every use."""

from dataclasses import field
from typing import Any


def positional(name: str, about: str | None = None, **options: object) -> Any:
    """`options` are argparse's. A field of type bytes gets the content of a file."""
    return field(metadata={"flags": [], "metavar": name, "help": about, **options})


def option(flag: str, about: str, **options: object) -> Any:
    return field(metadata={"flags": [flag], "help": about, **options})


def switch(flag: str, about: str) -> Any:
    return option(flag, about, action="store_true")
