title: "가장 먼 노드"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/49189"
level: 3
tags: [그래프, 너비 우선 탐색, graph, BFS]
signature: "int solution(int n, int[][] edge)"
bounds:
  n: {values: [2, 20_000]}
  edge:
    length: [n - 1, "min(50_000, n * (n - 1) / 2)"]
    values: [1, n]
    items: {length: 2}
    # The answer is left open for a node that cannot be reached.
    graph: [connected, simple]
  # Large graphs are slow to make, and the other shapes add little.
  try: [small, medium, corner, random, most]
