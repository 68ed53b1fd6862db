def solution(arr):
    """Keeps the least and the most for each stretch, since a minus swaps them."""
    numbers, signs = [int(text) for text in arr[::2]], arr[1::2]
    least = {(at, at): number for at, number in enumerate(numbers)}
    most = dict(least)
    for end in range(1, len(numbers)):
        for start in reversed(range(end)):
            values = []
            for cut in range(start, end):
                left, right = (start, cut), (cut + 1, end)
                if signs[cut] == "+":
                    values += least[left] + least[right], most[left] + most[right]
                else:
                    values += least[left] - most[right], most[left] - least[right]
            least[start, end], most[start, end] = min(values), max(values)
    return most[0, len(numbers) - 1]
