"""Seeded inputs."""

from random import Random


def turtles(cases: int, shuffled: bool = True, padding: str = "") -> str:
    random, lines = Random(1), [str(cases)]
    for case in range(cases):
        start = [f"Turtle {case}.{number}{padding}" for number in range(200)]
        lines += ["200", *start, *(random.sample(start, 200) if shuffled else start)]
    return "\n".join(lines) + "\n"


def mulgame(lines: int) -> str:
    random = Random(2)
    return "".join(f"{random.randint(2, 2**32 - 1)}\n" for _ in range(lines))


def nexpr(count: int) -> list[tuple[int, int]]:
    random = Random(3)
    return [(random.randint(1, 9), random.randint(1, 32_000)) for _ in range(count)]
