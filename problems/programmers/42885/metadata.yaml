title: "구명보트"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42885"
level: 2
tags: [탐욕법, 그리디, greedy]
timeLimitMs: 4000
signature: "int solution(int[] people, int limit)"
bounds:
  # The limit is above the heaviest person's weight, which is at least 40.
  limit: {values: [41, 240]}
  people: {length: [1, 50_000], values: [40, limit - 1]}
