"""The width comes first, and then the height."""

width, height = map(int, input().split())
for _ in range(height):
    print("*" * width)
