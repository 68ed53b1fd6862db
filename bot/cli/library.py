"""The terminal's subcommands for the library: `problems`, `prepare` and `solve ID`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from bot.cli import streams
from bot.cli.judge import all_problems, at_work
from bot.core.audience import Audience
from bot.core.reply import Refusal, worded
from bot.features.judge import prepared, tools_for, verdict_on
from bot.features.own_input import answered
from bot.features.problems import Problems
from bot.features.submission import Submission
from bot.features.view import View
from bot.library.cases import prepare
from bot.library.folder import Folder
from bot.library.tools import Tools, failed, last_words, said_by
from bot.running.runner import Jailed
from solvers.judging.verdict import Result


def list_problems(to: Audience, args: Namespace) -> int:
    problems = all_problems()
    found = problems.search(to, " ".join(args.words), most=sys.maxsize)
    if not args.words:
        able = sum(entry.can_judge for entry in found)
        print(to.say("library.count", count=able, others=len(found) - able))
    elif not found:
        raise Refusal("not_in_library", text=" ".join(args.words))
    for entry in found if args.words else ():
        title = entry.label.partition(" ")[2] if "/" in entry.name else entry.label
        lacking = "" if entry.can_judge else to.say("judge.lacking")
        print(f"{entry.name}  {to.plain(title)} {lacking}".rstrip())
    return 0


def solve(to: Audience, problems: Problems, folder: Folder, given: bytes) -> int:
    with at_work(to) as (to, jail):
        _, output, remarks = answered(
            to, tools_for(to, folder, jail, problems.cache), given
        )
    for line in remarks:
        print(line, file=sys.stderr)
    sys.stdout.write(output)
    return 0


def prepare_problems(to: Audience, args: Namespace) -> int:
    problems, status = all_problems(), 0
    for typed in args.problems:
        try:
            name, count, faults = _prepared(to, problems, typed)
        except Refusal as refusal:
            name, count, faults = typed, 0, [worded(to, refusal)]
        key = "library.faulty" if faults else "library.ready"
        print(to.say(key, problem=to.plain(name), count=count), *faults, sep="\n  ")
        status = max(status, streams.NOT_ACCEPTED * bool(faults))
    return status


def _prepared(
    to: Audience, problems: Problems, typed: str
) -> tuple[str, int, list[str]]:
    names = problems.named(typed)
    if (folder := problems.library.folder(names[0])) and folder.broken:
        return (
            folder.name,
            0,
            [to.say("library.metadata", text=to.plain(folder.broken))],
        )
    if isinstance(subject := problems.one(typed), View):
        return subject.name, len(subject.task("", "").inputs), []
    with at_work(to) as (to, jail):
        tools = tools_for(to, subject, jail, problems.cache)
        with prepared(to, tools) as task:
            count = len(task.inputs)
        faults = (
            [*_faults(to, tools), *_misjudged(to, tools)]
            if count
            else list(_faults(to, tools))
        )
    return subject.name, count, list(dict.fromkeys(faults))


def _faults(to: Audience, tools: Tools) -> Iterator[str]:
    """Unlike a verdict, this is for the folder's author, and so quotes the messages."""
    tools.deadline, folder = float("inf"), tools.folder
    cases = prepare(tools, lambda count: None)
    yield from (worded(to, note) for note in cases.left_out)
    for prefix in (
        "correct",
        "generator",
        "singlegen",
        "validator",
        "checker",
        "rejected",
    ):
        for name in folder.programs(prefix):
            is_blamed = any(name in note.facts.values() for note in cases.left_out)
            if not tools.builds(name) or (
                is_blamed and prefix.endswith(("generator", "gen"))
            ):
                run = tools.run(name, arguments=["1"])
                if run.fault:
                    yield worded(to, failed(name, run))
                    yield to.say(
                        "library.says",
                        file=name,
                        text=to.plain(said_by(run) or last_words(run)),
                    )
    if not (validator := folder.only("validator")) and not folder.has_no_input:
        yield to.say("library.no_validator")
    if folder.is_special and not folder.only("checker"):
        yield to.say("library.no_checker")
    refused = set()
    for case, text in (
        zip(cases.cases, cases, strict=True)
        if validator and tools.builds(validator)
        else ()
    ):
        if case.file not in refused and (why := tools.validate(text)):
            refused.add(case.file)
            yield to.say("library.refused", file=case.file, text=worded(to, why))
    cases.entry.close()


def _misjudged(to: Audience, tools: Tools) -> Iterator[str]:
    """Each other reference must be accepted, and no rejected program."""
    folder = tools.folder
    for name in filter(
        tools.builds, [*folder.programs("correct")[1:], *folder.programs("rejected")]
    ):
        submission = Submission.read((folder.path / name).read_bytes(), name)
        with prepared(to, replace(tools, deadline=float("inf"))) as task:
            quick = replace(task, smaller=lambda *_: iter(()), is_valid=lambda _: True)
            result = verdict_on(to, quick, submission, Jailed(tools.jail)).result
        if (result is Result.ACCEPTED) != name.startswith("correct"):
            yield to.say(
                "library.misjudged", file=name, verdict=to.say(f"verdict.{result}")
            )
