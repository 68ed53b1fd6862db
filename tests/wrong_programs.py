"""Programs as a learner might write them. They share no code with the bot's models of their mistakes."""

from functools import cache
from itertools import product


def nexpr(text, bug=None, cap=32000):
    @cache
    def table(n):
        dp = {k: {int(str(n) * k)} for k in range(1, 9)}
        for k in range(2, 9):
            if bug == "glued_digit":
                dp[k].update(v * 10 + n for v in dp[k - 1])
            for i in range(1, k // 2 + 1 if bug == "half_the_splits" else k):
                for a, b in product(dp[i], [int(str(n) * (k - i))] if bug == "no_parentheses" else dp[k - i]):
                    dp[k].update((a + b, a - b, a * b))
                    if b == 0 or (bug == "only_exact_division" and a % b):
                        continue
                    dp[k].add(
                        a / b if bug == "real_division" else a // b if bug == "floor_division" else int(a / b)
                    )
            if bug == "capped_values":
                dp[k] = {v for v in dp[k] if 0 < v <= cap}
        return dp

    output = ""
    for line in text.splitlines():
        n, number = map(int, line.split())
        counts = range(2 if bug == "first_layer_unchecked" else 1, 9)
        output += f"{next((k for k in counts if number in table(n)[k]), -1)}\n"
    return output


def mulgame(text, bug=None):
    @cache
    def search(p, n):
        return any(p * m >= n or not search(p * m, n) for m in (2, 9))

    output = ""
    for n in map(int, text.split()):
        if bug == "n_in_signed_32_bits" and n > 0x7FFFFFFF:
            break
        p, turns = 1, 0
        while p <= n if bug == "strictly_greater" else p < n:
            p *= 9 if turns % 2 == 0 or bug == "always_nine" else 2
            turns += 1
            if bug == "p_in_32_bits":
                p &= 0xFFFFFFFF
            if turns > 1000:  # killed for running too long
                return output
        first = search(1, n) if bug == "only_two_and_nine" else turns % 2
        if bug == "rounding_down":
            first = next(rest for k in range(9) if (rest := n // 18**k) <= 18) <= 9
        output += "Baekjoon wins.\n" if first else "Donghyuk wins.\n"
    return output


def turtles(text, bug=None):
    lines, blocks = iter(text.splitlines()), []
    for _ in range(int(next(lines))):
        n = int(next(lines))
        start, goal = [next(lines) for _ in range(n)], [next(lines) for _ in range(n)]
        while start:
            if start.pop() == goal[-1]:
                goal.pop()
            elif bug == "only_the_matching_bottom":
                break
        blocks.append("".join(f"{name}\n" for name in (goal if bug == "reversed_moves" else goal[::-1])))
    if bug == "no_blank_lines":
        return "".join(blocks)
    return "\n".join(blocks) + ("" if bug == "blank_lines_only_between" else "\n")


PROGRAMS = {"nexpr": nexpr, "mulgame": mulgame, "turtles": turtles}
