"""Pays one coin at a time, which may be 100,000,000 of them."""

n, amount = map(int, input().split())
coins = [int(input()) for _ in range(n)]
count = 0
while amount:
    amount -= max(coin for coin in coins if coin <= amount)
    count += 1
print(count)
