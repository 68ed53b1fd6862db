"""The most items, each as heavy and as dear as can be, and the smallest bag."""

print(100, 1)
print(*["100000 1000"] * 100, sep="\n")
