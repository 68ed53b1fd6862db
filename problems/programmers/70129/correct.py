def solution(s):
    """Only the number of ones carries over from one step to the next."""
    steps = zeros = 0
    while s != "1":
        steps += 1
        zeros += s.count("0")
        s = format(s.count("1"), "b")
    return [steps, zeros]
