title: "섬 연결하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42861"
level: 3
tags: [탐욕법, 그리디, 그래프, 최소 신장 트리, greedy, graph, mst, union-find]
signature: "int solution(int n, int[][] costs)"
bounds:
  n: {values: [1, 100]}
  costs:
    length: [n - 1, n * (n - 1) / 2]
    graph: [connected, simple]
    items:
      columns:
        a: {values: [0, n - 1]}
        b: {values: [0, n - 1]}
        cost: {values: [1, 10_000]} # the statement gives no bound
