def solution(data, col, row_begin, row_end):
    """Breaks ties by the rising key, not the falling one."""
    rows = sorted(data, key=lambda row: (row[col - 1], row[0]))
    result = 0
    for i in range(row_begin, row_end + 1):
        result ^= sum(value % i for value in rows[i - 1])
    return result
