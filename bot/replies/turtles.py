"""The answer to turtles, its form and its explanation. The input travels with the message, as a file."""

from collections.abc import Sequence

from bot.replies.actions import Action, flag, one_of
from bot.replies.audience import Audience
from bot.replies.errors import note_lines
from bot.replies.reply import INPUT_FILE, OUTPUT_FILE, Button, Field, File, Form, Menu, Refusal, Reply
from solvers import turtles
from solvers.decoding import Source
from solvers.errors import Bounds
from solvers.turtles import Case

EXAMPLE = ["1", "3", "Ann", "Bo", "Cy", "Bo", "Ann", "Cy"]
CASE = Bounds("case", 1, 2**31 - 1)

SUBMIT = Action("turtles-form", (flag,))
EXPLAIN = Action("turtles")
STEP = Action("turtles-step", (CASE.read, one_of(["previous", "next"])))  # the word keeps the two ids apart
PICK = Action("turtles-pick")

_JUMPS = (1, 2, 3, 4, 5, 10, 20, 50, 100, 1000, 10_000)  # both ways, with the ends, they fill a menu of 25


def form(to: Audience, private: bool) -> Form:
    field = Field("input", to.say("form.input"), to.say("form.input_file"), example="\n".join(EXAMPLE))
    return Form(to.say("form.turtles"), SUBMIT.id(private), [field])


def answer(to: Audience, source: Source) -> Reply:
    parsed = turtles.PROBLEM.read(source, to.limits)
    return _answer(to, parsed.cases, source, note_lines(to, parsed.notes))


def answer_all(to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]) -> Reply:
    return _answer(to, cases, source, [to.say("solve.read_as", problem="turtles"), *remarks])


def _answer(to: Audience, cases: Sequence[Case], source: Source, remarks: Sequence[str]) -> Reply:
    if not cases:
        return Reply("\n".join([to.say("turtles.none"), *remarks]))
    files = [File.of(INPUT_FILE, source)]
    lines, whole = _cases_that_fit(to, cases, to.room(*remarks))
    if not whole:
        remarks = [to.say("solve.overflow"), *remarks]
        lines, _ = _cases_that_fit(to, cases, to.room(*remarks))
        files.insert(0, File.of(OUTPUT_FILE, turtles.PROBLEM.output(cases)))
    return Reply("\n".join([*lines, *remarks]), files, [[Button(to.say("button.explain"), EXPLAIN.id())]])


def _cases_that_fit(to: Audience, cases: Sequence[Case], room: int) -> tuple[list[str], bool]:
    lines: list[str] = []
    for number, case in enumerate(cases, 1):
        moves = case.moves()
        head = ("\n" if lines and to.terminal else "") + _headline(to, number, case, moves)
        shown = to.fitting(moves, room - len(head) - 1)
        text = (
            f"{head}\n{to.block(shown)}"
            if shown
            else head
            if moves
            else f"{head}\n{to.say('turtles.in_order')}"
        )
        if len(text) > room:
            return lines, False
        lines.append(text)
        room -= len(text) + 1
        if len(shown) < len(moves):
            return lines, False
    return lines, True


def _headline(to: Audience, number: int, case: Case, moves: list[str]) -> str:
    return to.say("turtles.case", case=number, turtles=len(case.start), count=len(moves))


def explain(to: Audience, source: Source, number: int = 1, draw: bool = True) -> Reply:
    cases = turtles.PROBLEM.read(source, to.limits).cases
    if not 1 <= number <= len(cases):
        raise Refusal("no_such_case", case=number, count=len(cases))
    case = cases[number - 1]
    moves = case.moves()
    place = {name: at for at, name in enumerate(case.start, 1)}
    staying = [f"#{place[name]} {name}" for name in case.goal[len(moves) :]]
    moving = [f"#{place[name]} {name}" for name in moves]

    head = [_headline(to, number, case, moves)]
    if len(cases) > 1:
        head.append(to.say("turtles.position", case=number, count=len(cases)))
    head.append(to.say("turtles.numbering" if place else "turtles.empty"))
    sections, files = [head], []
    stay_list, all_staying = to.excerpt(staying, 500)
    move_list, all_moving = to.excerpt(moving, 500)
    if moves:
        pivot = {"mover": place[moves[0]], "top": place[case.goal[len(moves)]]}
        limit = to.say("turtles.stay_limit", **pivot)
        sections.append([to.say("turtles.stay"), stay_list, f"{to.say('turtles.stay_why')} {limit}"])
        sections.append([to.say("turtles.move"), move_list, to.say("turtles.move_why", **pivot)])
    elif place:
        reason = f"{to.say('turtles.stay_why')} {to.say('turtles.stay_all')}"
        sections.append([to.say("turtles.stay"), stay_list, reason])

    foot = []
    if draw:
        from bot.pictures.turtles import is_summary, stacks  # Pillow loads only when it is needed

        alt = to.say("turtles.alt", case=number, turtles=len(place), count=len(moves))
        files.append(File("turtles.png", stacks(case), alt))
        foot += [to.say("turtles.legend"), *([to.say("turtles.summary")] if is_summary(case) else [])]
    if not (to.terminal or (all_staying and all_moving)):
        titles = [Audience(to.language, terminal=True).say(key) for key in ("turtles.stay", "turtles.move")]
        files.append(File.of("steps.txt", "\n".join([titles[0], *staying, "", titles[1], *moving, ""])))
        foot.append(to.say("turtles.listed"))
    text = "\n\n".join(map("\n".join, [*sections, *([[" ".join(foot)]] if foot else [])]))
    if len(cases) == 1:
        return Reply(text, files)
    return Reply(text, [*files, File.of(INPUT_FILE, source)], _navigation(to, number, len(cases)))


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
