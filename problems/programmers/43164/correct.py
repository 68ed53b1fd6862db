from collections import defaultdict


def solution(tickets):
    """Flies on until stuck. An airport with no tickets left ends what remains."""
    flights = defaultdict(list)
    for start, end in sorted(tickets, reverse=True):
        flights[start].append(end)
    stack, route = ["ICN"], []
    while stack:
        if flights[stack[-1]]:
            stack.append(flights[stack[-1]].pop())
        else:
            route.append(stack.pop())
    return route[::-1]
