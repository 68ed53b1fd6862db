def solution(ingredient):
    """A burger can only be completed at the top of the stack."""
    stack = []
    burgers = 0
    for layer in ingredient:
        stack.append(layer)
        if layer == 1 and stack[-4:] == [1, 2, 3, 1]:
            del stack[-4:]
            burgers += 1
    return burgers
