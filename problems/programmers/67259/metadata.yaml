title: "경주로 건설"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/67259"
level: 3
tags: [최단 경로, 다익스트라, 카카오, shortest path, dijkstra, BFS, kakao]
signature: "int solution(int[][] board)"
bounds:
  board:
    length: [3, 25]
    items: {length: board}
    values: [0, 1]
    where: board[0][0] == 0 and board[-1][-1] == 0
  # Random cells seldom leave a way.
  try: []
