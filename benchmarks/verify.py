"""Checks the expression of all 288,000 nexpr inputs, under both kinds of division."""

import sys
from concurrent.futures import ProcessPoolExecutor

from solvers import nexpr
from solvers.nexpr.layers import JUDGE_USES, NUMBER
from tests.oracles import evaluate, expression_faults


def verify(digit: int) -> tuple[int, list[str]]:
    """The most uses that this digit needs, and every fault."""
    faults, most = [], 0
    for number in range(1, NUMBER.high + 1):
        best, whole = (
            nexpr.shortest(digit, number),
            nexpr.shortest(digit, number, exact=True),
        )
        found = expression_faults(str(best), digit, number, best.uses)
        found += expression_faults(str(whole), digit, number, whole.uses, exact=True)
        if nexpr.min_uses(digit, number) != (
            best.uses if best.uses <= JUDGE_USES else -1
        ):
            found.append("disagrees with min_uses")
        if whole.uses < best.uses:
            found.append(f"is longer than {whole}")
        if whole.uses == best.uses and evaluate(str(best))[1]:
            found.append(f"drops a remainder, which {whole} does not")
        faults += [f"N = {digit}, number = {number}: {best} {fault}" for fault in found]
        most = max(most, best.uses)
    return most, faults


def main() -> int:
    failed = False
    with ProcessPoolExecutor() as pool:
        for digit, (most, faults) in enumerate(pool.map(verify, range(1, 10)), 1):
            print(
                f"N = {digit}: at most {most} uses, {len(faults)} faults",
                *faults[:10],
                sep="\n",
                flush=True,
            )
            failed = failed or bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main())
