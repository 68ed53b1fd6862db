def solution(n, lost, reserve):
    """In order of number, each borrows from below if possible, and else from above."""
    spare = set(reserve) - set(lost)
    attending = n
    for student in sorted(set(lost) - set(reserve)):
        if student - 1 in spare:
            spare.remove(student - 1)
        elif student + 1 in spare:
            spare.remove(student + 1)
        else:
            attending -= 1
    return attending
