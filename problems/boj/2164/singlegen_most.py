"""The largest deck: too many cards to shift a list for each."""

print(500_000)
