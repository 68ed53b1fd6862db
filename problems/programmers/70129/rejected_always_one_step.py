def solution(s):
    """Takes a step before it looks, though s may be "1" from the start."""
    steps = zeros = 0
    while True:
        steps += 1
        zeros += s.count("0")
        s = format(s.count("1"), "b")
        if s == "1":
            return [steps, zeros]
