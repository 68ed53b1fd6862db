"""Expressions as trees, shaped so that they print with few parentheses."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

# Every value is positive, so // is the judge's division.
_APPLY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "": 3}


@dataclass(frozen=True)
class Expression:
    """A run of the digit, such as 555, or an operator with its two operands."""

    value: int
    operator: str = ""
    operands: tuple["Expression", ...] = ()

    @property
    def uses(self) -> int:
        return sum(operand.uses for operand in self.operands) or len(str(self.value))

    @property
    def remainder(self) -> int:
        """What this one operation drops."""
        return (
            self.operands[0].value % self.operands[1].value
            if self.operator == "/"
            else 0
        )

    def steps(self) -> list["Expression"]:
        """Every operation, in the order of evaluation."""
        if not self.operands:
            return []
        left, right = self.operands
        return [*left.steps(), *right.steps(), self]

    def __str__(self) -> str:
        if not self.operands:
            return str(self.value)
        left, right = self.operands
        binding = _BINDING[self.operator]
        first = f"({left})" if _BINDING[left.operator] < binding else left
        second = f"({right})" if _BINDING[right.operator] <= binding else right
        return f"{first} {self.operator} {second}"


def join(a: Expression, sign: str, right: Expression) -> Expression:
    """`a sign right`, regrouped to the left where that saves parentheses."""
    value = _APPLY[sign](a.value, right.value)
    match sign, right.operator, right.operands:
        case ("+", "+" | "-", (b, c)) | ("*", "*", (b, c)):
            return join(join(a, sign, b), right.operator, c)
        case ("-", "+", (b, c)) | ("/", "*", (b, c)):
            return join(join(a, sign, b), sign, c)
        case "-", "-", (b, c):
            # Adding first keeps every step positive.
            return join(join(a, "+", c), "-", b)
        case "*", "/", (b, c) if a.value * b.value // c.value == value:
            return join(join(a, "*", b), "/", c)
        case "-", "/", (Expression(_, "+", (b, c)), Expression(3) as d):
            # The one coincidence that occurs: a - (3 + 3) / 3 is a - 3 + 3 / 3.
            if a.value > b.value == c.value and b.value % 3 == 0:
                return join(join(a, "-", b), "+", join(c, "/", d))
    return Expression(value, sign, (a, right))
