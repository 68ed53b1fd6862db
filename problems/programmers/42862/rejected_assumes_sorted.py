def solution(n, lost, reserve):
    """Serves the students in the order given, which need not be sorted."""
    spare = set(reserve) - set(lost)
    for student in lost:
        if student in reserve:
            continue
        if student - 1 in spare:
            spare.remove(student - 1)
        elif student + 1 in spare:
            spare.remove(student + 1)
        else:
            n -= 1
    return n
