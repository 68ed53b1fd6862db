def solution(phone_book):
    """Finds one number anywhere in the next, and not only at its start."""
    phone_book.sort()
    for at in range(1, len(phone_book)):
        if phone_book[at - 1] in phone_book[at]:
            return False
    return True
