def solution(n, computers):
    """Each search from a computer that is not yet seen finds one whole network."""
    unseen = set(range(n))
    networks = 0
    while unseen:
        networks += 1
        stack = [unseen.pop()]
        while stack:
            links = computers[stack.pop()]
            found = [other for other in unseen if links[other]]
            unseen.difference_update(found)
            stack.extend(found)
    return networks
