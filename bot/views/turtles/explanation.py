"""Why these turtles move, one case at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.ids import CustomId, require_one_of
from bot.core.reply import INPUT_FILE, Button, File, Menu, Refusal, Reply
from solvers import turtles
from solvers.text.decoding import Source, utf8
from solvers.text.errors import Bounds
from solvers.turtles import Case

CASE = Bounds("case", 1, 2**31 - 1)

_LIST_ROOM = 500
# Both ways, with the ends, they fill a menu of 25.
_JUMPS = (1, 2, 3, 4, 5, 10, 20, 50, 100, 1000, 10_000)


@dataclass(frozen=True)
class Explain(CustomId):
    action = "turtles"
    reads_a_file = is_shared = True


@dataclass(frozen=True)
class GoToCase(CustomId):
    action = "turtles-step"
    reads_a_file = True
    case: int
    way: str  # keeps the ids of the two buttons apart

    def __post_init__(self) -> None:
        CASE.require(self.case)
        require_one_of(self.way, ["previous", "next"])


@dataclass(frozen=True)
class CaseMenu(CustomId):
    action = "turtles-pick"
    reads_a_file = True


def explain(to: Audience, source: Source, number: int = 1) -> Reply:
    """`number` is the case's."""
    parsed = turtles.PROBLEM.read(source, to.capacity)
    count = len(parsed.cases)
    if not 1 <= number <= count:
        raise Refusal("no_such_case", case=number, count=count)
    case = parsed.cases[number - 1]
    moves = case.moves()
    head = [headline(to, number, case, moves)]
    if count > 1:
        head.append(to.say("turtles.position", case=number, count=count))
    head.append(to.say("turtles.numbering" if case.start else "turtles.empty"))
    reasons, files = _reasons(to, case, moves) if case.start else ([], [])
    foot = [to.say("turtles.listed")] if files else []
    if to.pictures:
        picture, legend = _picture(to, number, case)
        files, foot = [picture, *files], legend + foot
    # On Discord the notes stand on the answer. A terminal shows only this.
    remarks = note_lines(to, parsed.notes) if to.terminal else []
    paragraphs = ["\n".join(head), *reasons, " ".join(foot), "\n".join(remarks)]
    text = "\n\n".join(filter(None, paragraphs))
    if count == 1 or not (file := input_file(to, parsed.cases)):
        return Reply(text, files)
    return Reply(text, [*files, file], _navigation(to, number, count))


def input_file(to: Audience, cases: Sequence[Case]) -> File | None:
    """For the buttons to read, if they can. It may be shared, so it holds the cases and
    none of the text around them."""
    data = utf8(turtles.PROBLEM.write(cases))
    fits = len(data) <= to.capacity.size and data.count(b"\n") <= to.capacity.lines
    return File(INPUT_FILE, data) if fits else None


def headline(to: Audience, number: int, case: Case, moves: list[str]) -> str:
    return to.say(
        "turtles.case", case=number, turtles=len(case.start), count=len(moves)
    )


def _picture(to: Audience, number: int, case: Case) -> tuple[File, list[str]]:
    """The picture, and the sentences that say how to read it."""
    from bot.views.turtles import picture  # Pillow loads only when it is needed

    alt = to.say(
        "turtles.alt", case=number, turtles=len(case.start), count=len(case.moves())
    )
    legend = [to.say("turtles.legend")]
    if picture.is_summary(case):
        legend.append(to.say("turtles.summary"))
    return File("turtles.png", picture.stacks(case), alt), legend


def _reasons(
    to: Audience, case: Case, moves: list[str]
) -> tuple[list[str], list[File]]:
    """Who stays and who moves, and a file of both lists if they had to be cut."""
    place = {name: at for at, name in enumerate(case.start, 1)}
    staying = case.goal[len(moves) :]

    def numbered(names: Iterable[str]) -> Iterator[str]:
        return (f"#{place[name]} {name}" for name in names)

    def listed(names: Sequence[str]) -> tuple[str, bool]:
        if to.terminal:
            return to.block(numbered(names)), True
        return to.excerpt(numbered(names), len(names), _LIST_ROOM)

    stay_list, all_staying = listed(staying)
    move_list, all_moving = listed(moves)
    # The proof turns on two neighbours in the goal: the first to move, and the top one
    # of those that stay.
    pivot = {"mover": place[moves[0]], "top": place[staying[0]]} if moves else {}
    limit = to.say("turtles.stay_limit" if moves else "turtles.stay_all", **pivot)
    why = f"{to.say('turtles.stay_why')} {limit}"
    reasons = [f"{to.say('turtles.stay')}\n{stay_list}\n{why}"]
    if moves:
        why = to.say("turtles.move_why", **pivot)
        reasons.append(f"{to.say('turtles.move')}\n{move_list}\n{why}")
    if all_staying and all_moving:
        return reasons, []
    plain = replace(to, terminal=True)
    lines = chain(
        [plain.say("turtles.stay")],
        numbered(staying),
        ["", plain.say("turtles.move")],
        numbered(moves),
    )
    return reasons, [File("steps.txt", b"".join(utf8(f"{line}\n") for line in lines))]


def _navigation(to: Audience, number: int, count: int) -> list[list[Button | Menu]]:
    nearby = {number + way * jump for jump in _JUMPS for way in (-1, 1)}
    wanted = range(1, count + 1) if count <= 25 else {1, number, count, *nearby}
    offered = sorted(at for at in wanted if 1 <= at <= count)
    labels = {str(at): to.say("turtles.pick", case=at) for at in offered}
    back = GoToCase(max(number - 1, 1), "previous")
    on = GoToCase(min(number + 1, count), "next")
    return [
        [
            Button(to.say("button.previous"), back, enabled=number > 1),
            Button(to.say("button.next"), on, enabled=number < count),
        ],
        [Menu(CaseMenu(), labels, chosen=str(number))],
    ]
