title: "아이템 줍기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/87694"
level: 3
tags: [깊이/너비 우선 탐색, 너비 우선 탐색, DFS/BFS, BFS]
signature: "int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY)"
bounds:
  rectangle:
    length: [1, 4]
    items:
      columns:
        left: {values: [1, 49]}
        bottom: {values: [1, 49]}
        right: {values: [left + 1, 50]}
        top: {values: [bottom + 1, 50]}
  characterX: {values: [1, 50]}
  characterY: {values: [1, 50]}
  itemX: {values: [1, 50]}
  itemY: {values: [1, 50], where: itemX != characterX or itemY != characterY}
  # Random points are seldom on the outline.
  try: []
