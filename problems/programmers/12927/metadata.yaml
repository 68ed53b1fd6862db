title: "야근 지수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12927"
level: 3
tags: [힙, 우선순위 큐, 탐욕법, 그리디, heap, priority queue, greedy]
timeLimitMs: 4000
signature: "long solution(int n, int[] works)"
bounds:
  n: {values: [1, 1_000_000]}
  works: {length: [1, 20_000], values: [1, 50_000]}
  try: [small, random, equal, least, most] # each large n takes a heap about a second
