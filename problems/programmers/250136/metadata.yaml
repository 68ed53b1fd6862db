title: "[PCCP 기출문제] 2번 / 석유 시추"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/250136"
level: 2
tags: [너비 우선 탐색, 깊이 우선 탐색, 그래프, BFS, DFS, graph, PCCP]
timeLimitMs: 4000
signature: "int solution(int[][] land)"
bounds:
  land: {length: [1, 500], items: {length: [1, 500]}, rectangular: true, values: [0, 1]}
  try: [small, medium, corner, random, most]
