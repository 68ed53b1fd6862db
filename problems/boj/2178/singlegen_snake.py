"""One corridor of about 5,000 cells."""

across, right, left = "1" * 100, "0" * 99 + "1", "1" + "0" * 99
print(100, 100)
print(*([across, right, across, left] * 25)[:99], right, sep="\n")
