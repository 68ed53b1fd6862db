title: "네트워크"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43162"
level: 3
tags: [깊이/너비 우선 탐색, 깊이우선탐색, 너비우선탐색, 그래프, DFS/BFS, dfs, bfs, graph, union-find]
signature: "int solution(int n, int[][] computers)"
bounds:
  n: {values: [1, 200]}
  computers: {length: n, items: {length: n}, values: [0, 1]}
  try: [] # a random table is almost never symmetric
