from collections import defaultdict


def solution(tickets):
    """Always takes the first airport in the alphabet, even into a dead end."""
    flights = defaultdict(list)
    for start, end in sorted(tickets, reverse=True):
        flights[start].append(end)
    route = ["ICN"]
    while flights[route[-1]]:
        route.append(flights[route[-1]].pop())
    return route
