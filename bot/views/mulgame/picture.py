"""The ranges on a logarithmic scale. It runs downward, to leave room for ten digits."""

from math import log2

from bot.core.canvas import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PALE_BLUE,
    PALE_ORANGE,
    PAPER,
    WIDTH,
    Canvas,
)
from solvers.mulgame.game import range_index, ranges_for

TOP, BAR_X, BAR_WIDTH = 24, 166, 40
DOUBLING = 18  # the least height of a ×2 range, which must hold a line of text


def scale(n: int) -> bytes:
    here = range_index(n)
    shown = ranges_for(n)[: max(here + 3, 6)]
    doubling = max(DOUBLING, 300 / log2(shown[-1].high))

    def y(value: float) -> float:
        return TOP + log2(value) * doubling

    canvas = Canvas(y(shown[-1].high) + TOP)
    left, right = BAR_X - BAR_WIDTH / 2, WIDTH - 10
    for at, run in enumerate(shown):
        top, bottom = y(max(run.low - 1, 1)), y(run.high)
        middle, height = (top + bottom) / 2, bottom - top
        strong, pale, ink = (
            (BLUE, PALE_BLUE, PAPER) if run.first_wins else (ORANGE, PALE_ORANGE, INK)
        )
        edge = INK if at == here else None
        canvas.box(
            ((left + right) / 2, middle), right - left, height, pale, edge, radius=0
        )
        canvas.box((BAR_X, middle), BAR_WIDTH, height, strong, edge, radius=0)
        canvas.text((BAR_X, middle), "P1" if run.first_wins else "P2", 14, ink)
        canvas.text((BAR_X + 28, middle), f"{run.low} - {run.high}", 15, align="l")

    for power in range(len(str(shown[-1].high))):
        if abs(y(10**power) - y(n)) > 20:
            canvas.line((left - 6, y(10**power)), (left, y(10**power)))
            canvas.text(
                (left - 10, y(10**power)), f"{10**power:,}", 13, GREY, align="r"
            )
    canvas.arrow((left - 14, y(n)), (left, y(n)))
    canvas.text((left - 17, y(n)), f"n = {n}", 16, align="r")
    return canvas.png()
