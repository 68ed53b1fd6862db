"""Count upward, and stop at the nth number that holds 666."""

from itertools import count, islice

titles = (number for number in count() if "666" in str(number))
print(next(islice(titles, int(input()) - 1, None)))
