title: "게임 맵 최단거리"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/1844"
level: 2
tags: [깊이/너비 우선 탐색, 너비 우선 탐색, DFS/BFS, BFS]
timeLimitMs: 4000
signature: "int solution(int[][] maps)"
bounds:
  maps:
    length: [1, 100]
    items: {length: [1, 100]}
    rectangular: true
    values: [0, 1]
    # The answer is left open for a wall on the start or the goal.
    where: maps[0][0] == 1 and maps[-1][-1] == 1 and len(maps) + len(maps[0]) > 2
