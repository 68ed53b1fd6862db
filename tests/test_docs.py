import re

from bot.core.audience import Audience
from bot.problems.nexpr.answer import Answer
from tests.standin import ROOT


def test_the_manuals_python_example_runs():
    example = re.search(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/development.md").read_text(encoding="utf-8")
    )[1]
    assert "assert" in example
    exec(example, {})


def test_the_readme_shows_a_real_reply():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(f"> {line}" in readme for line in Answer(5, 12).reply(Audience()).text.split("\n"))
