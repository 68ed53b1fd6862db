"""Passes over a coin that is exactly what is left."""

n, amount = map(int, input().split())
count = 0
for coin in reversed([int(input()) for _ in range(n)]):
    if coin < amount:
        count += amount // coin
        amount %= coin
print(count)
