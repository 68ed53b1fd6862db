"""Takes every title to end in 666."""

print((int(input()) - 1) * 1000 + 666)
