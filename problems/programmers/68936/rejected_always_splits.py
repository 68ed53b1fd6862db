def solution(arr):
    """Splits the whole square before it asks whether that is all one value."""
    counts = [0, 0]

    def split(square):
        half = len(square) // 2
        for rows in square[:half], square[half:]:
            for part in [row[:half] for row in rows], [row[half:] for row in rows]:
                if len({cell for row in part for cell in row}) == 1:
                    counts[part[0][0]] += 1
                elif part:
                    split(part)

    if len(arr) == 1:
        return [1 - arr[0][0], arr[0][0]]
    split(arr)
    return counts
