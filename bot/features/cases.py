"""The tricky cases to run a program on."""

from typing import Any

from bot.core.audience import Audience
from bot.core.reply import INPUT_FILE, OUTPUT_FILE, Button, File, Reply
from bot.features.check import SHORT_FILE, OpenForCases, OpenForShortList
from bot.features.view import View


def tricky_cases(
    to: Audience, view: View[Any], above: str = "", below: str = ""
) -> Reply:
    """`above` and `below` are for whoever gets these as their program cannot run."""
    problem, name = view.problem, view.name
    lines = [to.say("check.cases", problem=view.title(to), count=len(problem.tricky))]
    files = [
        File.of(INPUT_FILE, problem.write(problem.tricky)),
        File.of(OUTPUT_FILE, problem.output(problem.tricky)),
    ]
    buttons = [Button(to.say("button.check"), OpenForCases(name))]
    if short := problem.short_list:
        label = to.say("button.short", count=len(short))
        asked = [problem.write([case]).strip() for case in short]
        width = max(map(len, asked))
        pairs = zip(asked, problem.solve(short), strict=True)
        rows = [f"{case:<{width}} → {answer.strip()}" for case, answer in pairs]
        lines += [
            "",
            to.say("check.short", count=len(short), button=label),
            to.block(rows),
        ]
        files.append(File.of(SHORT_FILE, problem.write(short)))
        buttons.append(Button(label, OpenForShortList(name)))
    paragraphs = [above, "\n".join(lines), below or to.say("judge.hint")]
    return Reply("\n\n".join(filter(None, paragraphs)), files, [buttons])
