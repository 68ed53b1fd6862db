def solution(priorities, location):
    """Keeps equal priorities in their first order, though the queue turns."""
    order = sorted(range(len(priorities)), key=lambda at: -priorities[at])
    return order.index(location) + 1
