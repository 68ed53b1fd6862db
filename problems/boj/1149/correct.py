"""Keep the least cost so far for each colour that the last house could have."""

red = green = blue = 0
for _ in range(int(input())):
    r, g, b = map(int, input().split())
    red, green, blue = r + min(green, blue), g + min(red, blue), b + min(red, green)
print(min(red, green, blue))
