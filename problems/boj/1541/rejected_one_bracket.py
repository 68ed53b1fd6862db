"""Brackets all that follows the first minus, so a second minus adds."""

first, _, rest = input().partition("-")
inside = sum(map(int, rest.replace("-", "+-").split("+"))) if rest else 0
print(sum(map(int, first.split("+"))) - inside)
