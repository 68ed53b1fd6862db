title: "퍼즐 조각 채우기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/84021"
level: 3
tags: [깊이/너비 우선 탐색, 구현, DFS/BFS, implementation]
signature: "int solution(int[][] game_board, int[][] table)"
bounds:
  game_board: {length: [3, 50], items: {length: game_board}, values: [0, 1]}
  table: {length: game_board, items: {length: game_board}, values: [0, 1]}
  # Random cells seldom keep every shape within six.
  try: []
