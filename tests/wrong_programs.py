"""Programs as a learner might write them. They share no code with the bot's models of their mistakes."""

from functools import cache
from itertools import product


def nexpr(text, *bugs, cap=32000):
    def divide(a, b):
        return a / b if "real_division" in bugs else a // b if "floor_division" in bugs else int(a / b)

    @cache
    def table(n):
        dp = {
            k: {int(str(n) * k)} if k == 1 or "no_concatenation" not in bugs else set() for k in range(1, 9)
        }
        for k in range(2, 9):
            if "glued_digit" in bugs:
                dp[k].update(v * 10 + n for v in dp[k - 1])
            for i in range(1, k // 2 + 1 if "half_the_splits" in bugs else k):
                rights = [int(str(n) * (k - i))] if "no_parentheses" in bugs else dp[k - i]
                for a, b in product(dp[i], rights):
                    dp[k].update((a + b, a - b, a * b))
                    if b and not ("only_exact_division" in bugs and a % b):
                        dp[k].add(divide(a, b))
            if "capped_values" in bugs:
                dp[k] = {v for v in dp[k] if 0 < v <= cap}
        return dp

    def solution(n, number):
        if "constant_answer" in bugs:
            return 0
        if "one_is_free" in bugs and number == 1:
            return 1
        for k in range(2 if "first_layer_unchecked" in bugs else 1, 8 if "wrong_use_limit" in bugs else 9):
            if number in table(n)[k]:
                return k - ("count_off_by_one" in bugs)
        return None if "wrong_not_found" in bugs else -1

    return "".join(f"{solution(*map(int, line.split()))}\n" for line in text.splitlines())


def mulgame(text, *bugs):
    @cache
    def search(p, n):
        return any(p * m >= n or not search(p * m, n) for m in (2, 9))

    numbers, output, p = list(map(int, text.split())), "", 1
    if "reads_one_case" in bugs:
        numbers = numbers[:1]
    if "shifted_lines" in bugs:
        numbers = numbers[1:]
    if "repeated_last_answer" in bugs:
        numbers.append(numbers[-1])
    for n in numbers:
        p, turns = p if "state_not_reset" in bugs else 1, 0
        while p <= n if "strictly_greater" in bugs else p < n:
            p *= 9 if turns % 2 == 0 or "always_nine" in bugs else 2
            turns += 1
            if "overflow_32_bits" in bugs:
                p &= 0xFFFFFFFF
            if turns > 1000:  # killed for running too long
                return output
        first = search(1, n) if "only_two_and_nine" in bugs else turns % 2
        if "rounding_down" in bugs:
            first = next(rest for k in range(9) if (rest := n // 18**k) <= 18) <= 9
        first = bool(first or "constant_answer" in bugs) != ("swapped_winners" in bugs)
        ending = " wins" if "missing_full_stop" in bugs else " Wins." if "output_format" in bugs else " wins."
        output += f"{'Baekjoon' if first else 'Donghyuk'}{ending}\n"
    return output


def turtles(text, *bugs):
    items = text.split() if "name_cut_at_space" in bugs else text.splitlines()
    lines, blocks = iter(items), []
    key = str.lower if "ignores_letter_case" in bugs else str
    failed = False  # as cin does, after a name where a count belongs
    for _ in range(int(next(lines))):
        count = "" if failed else next(lines)
        failed = not count.isdigit()
        n = 0 if failed else int(count)
        late = [""] if n and "shifted_lines" in bugs else []
        names = late + [next(lines) for _ in range(2 * n - len(late))]
        start, goal = names[:n], names[n:]
        while start:
            if key(start.pop()) == key(goal[-1]):
                goal.pop()
            elif "not_shortest" in bugs:
                break
        moves = goal if "reversed_moves" in bugs else goal[::-1]
        blocks.append(f"{moves}\n" if "output_format" in bugs else "".join(f"{name}\n" for name in moves))
    return "".join(blocks) if "blank_lines" in bugs else "\n".join(blocks) + "\n"


PROGRAMS = {"nexpr": nexpr, "mulgame": mulgame, "turtles": turtles}

BUGS = {
    "nexpr": [
        *["no_parentheses", "real_division", "first_layer_unchecked", "constant_answer", "capped_values"],
        *["wrong_use_limit", "glued_digit", "half_the_splits", "count_off_by_one", "wrong_not_found"],
        *["no_concatenation", "only_exact_division", "one_is_free"],
    ],
    "mulgame": [
        *["overflow_32_bits", "reads_one_case", "always_nine", "rounding_down", "strictly_greater"],
        *["only_two_and_nine", "swapped_winners", "missing_full_stop", "state_not_reset", "constant_answer"],
        *["repeated_last_answer", "shifted_lines", "output_format"],
    ],
    "turtles": [
        *["not_shortest", "blank_lines", "output_format", "reversed_moves", "name_cut_at_space"],
        *["shifted_lines", "ignores_letter_case"],
    ],
}
