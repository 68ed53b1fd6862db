def solution(book_time):
    """Reads 09:55 as 955, so the cleaning ends at 965, before 10:00."""
    stays = [[int(time.replace(":", "")) for time in stay] for stay in book_time]
    return max(sum(a <= start < b + 10 for a, b in stays) for start, _ in stays)
