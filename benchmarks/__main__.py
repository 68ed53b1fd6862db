"""`python -m benchmarks [solving] [serving] [judging] [library]` prints each figure
beside its target, and fails on a miss."""

import asyncio
import sys

from benchmarks import judging, library, serving, solving
from benchmarks.report import Row

PARTS = ["solving", "serving", "judging", "library"]


def shown(row: Row) -> bool:
    print(row, flush=True)
    return row.holds


async def main(parts: list[str]) -> int:
    if not set(parts) <= set(PARTS):
        sys.exit(__doc__)
    held = [shown(row) for row in solving.rows()] if "solving" in parts else []
    if "serving" in parts:
        held += [shown(row) async for row in serving.rows()]
    if "judging" in parts:
        held += [shown(row) for row in judging.in_the_terminal()]
        held += [shown(row) async for row in judging.in_the_sandboxes()]
    if "library" in parts:
        held += [shown(row) async for row in library.rows()]
    return not all(held)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1:] or PARTS)))
