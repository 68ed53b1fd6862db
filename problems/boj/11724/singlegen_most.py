"""The most vertices, and every edge between them."""

print(1000, 499_500)
for u in range(1, 1000):
    print("\n".join([f"{u} {v}" for v in range(u + 1, 1001)]))
