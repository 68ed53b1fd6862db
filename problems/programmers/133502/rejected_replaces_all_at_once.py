def solution(ingredient):
    """Removes all burgers in one pass, before a removal can complete an earlier one."""
    layers = "".join(map(str, ingredient))
    burgers = 0
    while "1231" in layers:
        burgers += layers.count("1231")
        layers = layers.replace("1231", "")
    return burgers
