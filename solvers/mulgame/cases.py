"""Tricky mulgame inputs."""

from solvers.mulgame.game import ENDS, N


def tricky_input() -> str:
    """In ascending order, so that programs that stop at a large n stop at different
    lines."""
    last_before = [  # a change of winner, or of a program's luck
        *(end for end in ENDS if end < N.high),
        36,  # the last n that ×2 opens
        9 * 18**7 % 2**32,  # where a 32-bit p wraps
        2**31 - 1,
    ]
    inside = [2, 3, 17, 100, 200, 1000, 34_012_226, 10**9, N.high - 1, N.high]
    return "".join(
        f"{n}\n" for n in sorted({*inside, *last_before, *(n + 1 for n in last_before)})
    )
