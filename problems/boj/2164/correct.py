"""A deque drops its top card, and sends the next to the bottom, in constant time."""

from collections import deque

cards = deque(range(1, int(input()) + 1))
while len(cards) > 1:
    cards.popleft()
    cards.rotate(-1)
print(cards[0])
