title: "합승 택시 요금"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/72413"
level: 3
tags: [그래프, 최단 경로, 다익스트라, 플로이드 워셜, 카카오, graph, shortest path, dijkstra, floyd-warshall, kakao]
timeLimitMs: 4000
signature: "int solution(int n, int s, int a, int b, int[][] fares)"
bounds:
  n: {values: [3, 200]}
  s: {values: [1, n]}
  a: {values: [1, n], where: a != s}
  b: {values: [1, n], where: b != s and b != a}
  fares:
    length: [2, n * (n - 1) / 2]
    graph: simple
    items:
      columns: {c: {values: [1, n]}, d: {values: [1, n]}, f: {values: [1, 100_000]}}
  try: [small]
