def solution(phone_book):
    """Compares every pair."""
    for a in phone_book:
        for b in phone_book:
            if a != b and b.startswith(a):
                return False
    return True
