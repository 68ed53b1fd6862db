"""Why these turtles move, one case at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from bot.replies.actions import Action, one_of
from bot.replies.audience import Audience
from bot.replies.errors import note_lines
from bot.replies.reply import INPUT_FILE, Button, File, Menu, Refusal, Reply
from bot.replies.turtles import headline
from solvers import turtles
from solvers.comparing import joined
from solvers.decoding import Source, utf8
from solvers.errors import Bounds, Note
from solvers.turtles import Case

CASE = Bounds("case", 1, 2**31 - 1)

STEP = Action("turtles-step", (CASE.read, one_of(["previous", "next"])))  # the word keeps the two ids apart
PICK = Action("turtles-pick")

_LIST_ROOM = 500
_JUMPS = (1, 2, 3, 4, 5, 10, 20, 50, 100, 1000, 10_000)  # both ways, with the ends, they fill a menu of 25


def explain(to: Audience, source: Source, number: int = 1, draw: bool = True) -> Reply:
    case, count, notes = _pick(to, source, number)
    moves = case.moves()
    head = [headline(to, number, case, moves)]
    if count > 1:
        head.append(to.say("turtles.position", case=number, count=count))
    head.append(to.say("turtles.numbering" if case.start else "turtles.empty"))
    reasons, files = _reasons(to, case, moves) if case.start else ([], [])
    foot = [to.say("turtles.listed")] if files else []
    if draw:
        from bot.pictures.turtles import is_summary, stacks  # Pillow loads only when it is needed

        alt = to.say("turtles.alt", case=number, turtles=len(case.start), count=len(moves))
        files.insert(0, File("turtles.png", stacks(case), alt))
        foot = [to.say("turtles.legend"), *([to.say("turtles.summary")] if is_summary(case) else []), *foot]
    # On Discord the notes stand on the answer. In a terminal this text takes the answer's place.
    remarks = note_lines(to, notes) if to.terminal else []
    text = "\n\n".join(filter(None, ["\n".join(head), *reasons, " ".join(foot), "\n".join(remarks)]))
    if count == 1:
        return Reply(text, files)
    return Reply(text, [*files, File.of(INPUT_FILE, source)], _navigation(to, number, count))


def _pick(to: Audience, source: Source, number: int) -> tuple[Case, int, Sequence[Note]]:
    parsed = turtles.PROBLEM.read(source, to.limits)
    cases = parsed.cases
    if not 1 <= number <= len(cases):
        raise Refusal("no_such_case", case=number, count=len(cases))
    return cases[number - 1], len(cases), parsed.notes


def _reasons(to: Audience, case: Case, moves: list[str]) -> tuple[list[str], list[File]]:
    """The paragraphs on who stays and who moves, and a file of both lists if they had to be cut."""
    place = {name: at for at, name in enumerate(case.start, 1)}
    staying = case.goal[len(moves) :]

    def numbered(names: Iterable[str]) -> Iterator[str]:
        return (f"#{place[name]} {name}" for name in names)

    def listed(names: Sequence[str]) -> tuple[str, bool]:
        if to.terminal:
            return to.block(numbered(names)), True
        return to.excerpt(numbered(names), len(names), _LIST_ROOM)

    (stay_list, all_staying), (move_list, all_moving) = listed(staying), listed(moves)
    pivot = {"mover": place[moves[0]], "top": place[staying[0]]} if moves else {}
    limit = to.say("turtles.stay_limit" if moves else "turtles.stay_all", **pivot)
    reasons = [f"{to.say('turtles.stay')}\n{stay_list}\n{to.say('turtles.stay_why')} {limit}"]
    if moves:
        reasons.append(f"{to.say('turtles.move')}\n{move_list}\n{to.say('turtles.move_why', **pivot)}")
    if all_staying and all_moving:
        return reasons, []
    plain = replace(to, terminal=True)
    lines = chain(
        [plain.say("turtles.stay")], numbered(staying), ["", plain.say("turtles.move")], numbered(moves)
    )
    return reasons, [File("steps.txt", bytes(joined(utf8(f"{line}\n") for line in lines)))]


def _navigation(to: Audience, number: int, count: int) -> list[list[Button | Menu]]:
    nearby = {1, count, number, *(number + way * jump for jump in _JUMPS for way in (-1, 1))}
    offered = range(1, count + 1) if count <= 25 else sorted(at for at in nearby if 1 <= at <= count)
    return [
        [
            Button(to.say("button.previous"), STEP.id(max(number - 1, 1), "previous"), number > 1),
            Button(to.say("button.next"), STEP.id(min(number + 1, count), "next"), number < count),
        ],
        [Menu(PICK.id(), {str(at): to.say("turtles.pick", case=at) for at in offered}, str(number))],
    ]
