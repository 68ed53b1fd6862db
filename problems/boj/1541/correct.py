"""Brackets can make every number after the first minus count as negative."""

first, *rest = (sum(map(int, part.split("+"))) for part in input().split("-"))
print(first - sum(rest))
