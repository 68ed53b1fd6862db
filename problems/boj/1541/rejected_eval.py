"""Leaves the sums to eval, which refuses a number with a leading zero."""

first, *rest = map(eval, input().split("-"))
print(first - sum(rest))
