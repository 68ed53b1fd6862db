title: "더 맵게"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42626"
level: 2
tags: [힙, 우선순위 큐, heap, priority queue]
timeLimitMs: 4000
signature: "int solution(int[] scoville, int K)"
bounds:
  # Mixing a million foods takes a right Python program most of the time limit.
  scoville: {length: [2, 1_000_000], values: [0, 1_000_000], largest: 100_000}
  K: {values: [0, 1_000_000_000]}
