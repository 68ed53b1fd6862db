title: "배달"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12978"
level: 2
tags: [그래프, 최단 경로, 다익스트라, graph, shortest path, dijkstra]
signature: "int solution(int N, int[][] road, int K)"
bounds:
  # There is a road, and it joins two different towns.
  N: {values: [2, 50]}
  road:
    length: [N - 1, 2000]
    graph: connected
    items:
      columns: {a: {values: [1, N]}, b: {values: [1, N]}, c: {values: [1, 10_000]}}
  K: {values: [1, 500_000]}
