def solution(n, k, cmd):
    """A linked list. A deleted row keeps its links, which say where it goes back."""
    above = list(range(-1, n))  # the spare last item stands for both -1 and n
    below = list(range(1, n + 2))
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append(k)
            below[above[k]], above[below[k]] = below[k], above[k]
            k = below[k] if below[k] < n else above[k]
        elif command == "Z":
            row = deleted.pop()
            below[above[row]] = above[below[row]] = row
        else:
            links = above if command[0] == "U" else below
            for _ in range(int(command[2:])):
                k = links[k]
    marks = ["O"] * n
    for row in deleted:
        marks[row] = "X"
    return "".join(marks)
