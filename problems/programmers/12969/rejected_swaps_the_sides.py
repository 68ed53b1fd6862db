"""Takes the first number for the height."""

height, width = map(int, input().split())
for _ in range(height):
    print("*" * width)
