def solution(n, wires):
    """Grows one side in a single pass over the wires, so their order matters."""
    best = n
    for cut in wires:
        side = {cut[0]}
        for wire in wires:
            if wire != cut and side & set(wire):
                side |= set(wire)
        best = min(best, abs(n - 2 * len(side)))
    return best
