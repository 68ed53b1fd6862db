"""Each coin divides the next, so taking the largest that fits is never worse."""

n, amount = map(int, input().split())
coins = [int(input()) for _ in range(n)]
count = 0
for coin in reversed(coins):
    count += amount // coin
    amount %= coin
print(count)
