title: "가장 큰 정사각형 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12905"
level: 2
tags: [동적계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int[][] board)"
bounds:
  board: {length: [1, 1000], items: {length: [1, 1000]}, rectangular: true, values: [0, 1]}
  # A million cells are slow to prepare, so one singlegen has them.
  try: [small, medium, corner]
