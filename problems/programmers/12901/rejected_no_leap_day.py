def solution(a, b):
    """Gives February 28 days."""
    days = sum([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30][: a - 1]) + b - 1
    return ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"][days % 7]
