def solution(phone_number):
    """Replaces the first part wherever it appears, even in the last four digits."""
    hidden = phone_number[:-4]
    return phone_number.replace(hidden, "*" * len(hidden))
