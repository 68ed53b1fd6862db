title: "타겟 넘버"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43165"
level: 2
tags: [깊이/너비 우선 탐색, 깊이우선탐색, 너비우선탐색, DFS/BFS, dfs, bfs]
signature: "int solution(int[] numbers, int target)"
bounds:
  numbers: {length: [2, 20], values: [1, 50]}
  target: {values: [1, 1000]}
