"""Copies the whole deck on every turn."""

cards = list(range(1, int(input()) + 1))
while len(cards) > 1:
    cards = [*cards[2:], cards[1]]
print(cards[0])
