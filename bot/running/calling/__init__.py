"""What it takes to call a function in somebody's source, short of running it.

solvers/functions/ finds the function and matches it with a `Signature`. The modules
here join a source to its driver, which is in ../drivers/."""

import re

from solvers.text.texts import Text

_A_ROW_OF_NUMBERS = re.compile(r"^-?\d++(?: -?\d++)++\n?")


def arguments_in(text: Text) -> Text:
    """One JSON value a line, as drivers read them. A built-in problem writes `5 12`."""
    if isinstance(text, str) and _A_ROW_OF_NUMBERS.fullmatch(text):
        return text.replace(" ", "\n")
    return text
