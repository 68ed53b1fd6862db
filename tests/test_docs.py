import re
from dataclasses import replace

from bot.core.ids import ACTIONS
from bot.core.recipient import Recipient, strings
from bot.features.judge import judge
from bot.features.submission import Submission
from bot.library import cases
from bot.library.catalogue import Library
from bot.library.task import FolderProblem
from bot.running.runner import JailExecutor
from tests.programs import PYTHON
from tests.standin import ROOT


def test_the_manuals_python_example_runs():
    example = re.search(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/development.md").read_text(encoding="utf-8")
    )[1]
    assert "assert" in example
    exec(example, {})


def test_the_readmes_show_a_real_reply(jail, cache, monkeypatch):
    monkeypatch.setattr(cases, "SEEDS", 9)
    folder = Library([]).folder("boj/12865")
    folder = replace(folder, files=[name for name in folder.files if not name.startswith("singlegen")])
    submission = Submission.read((folder.path / "rejected_reuses_items.py").read_bytes(), "a.py")
    for name, language in ("README.md", "en"), ("README.ko.md", "ko"):
        text = judge(Recipient(language), FolderProblem(folder, cache), submission, JailExecutor(jail)).text
        readme = (ROOT / name).read_text(encoding="utf-8").replace("\\\n", "\n")
        assert "".join(f"> {line}\n" for line in text.split("\n")) in readme


def test_the_readme_shows_a_real_verdict_in_the_terminal(judgebot):
    verdict = judgebot("judge", "-", stdin=PYTHON["mulgame with p <= n"].source.encode()).out
    assert f"$ judgebot judge 4370.py\n{verdict}```" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_manual_lists_every_custom_id_and_cause():
    ids, causes = (
        (ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("development", "judging")
    )
    assert all(re.search(f"`v1:{action}[:`]", ids) for action in ACTIONS)
    assert all(f"`{key[6:]}`" in causes for key in strings("en") if key.startswith("cause."))
