import re

from bot.replies import nexpr
from bot.replies.audience import Audience
from tests.standin import ROOT


def test_the_manuals_python_example_runs():
    example = re.search(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/development.md").read_text(encoding="utf-8")
    )[1]
    assert "assert" in example
    exec(example, {})


def test_the_readme_shows_a_real_reply():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(f"> {line}" in readme for line in nexpr.answer(Audience(), 5, 12).text.split("\n"))
