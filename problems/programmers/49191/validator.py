import json
import sys

n, results = map(json.loads, sys.stdin)
while results:
    losers = {loser for _, loser in results}
    rest = [[winner, loser] for winner, loser in results if winner in losers]
    if len(rest) == len(results):
        sys.exit("results must not contradict each other")
    results = rest
