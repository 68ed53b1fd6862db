title: "등굣길"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42898"
level: 3
tags: [동적계획법, 동적 계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int m, int n, int[][] puddles)"
bounds:
  m: {values: [1, 100]}
  n: {values: [1, 100], where: m + n > 2}
  puddles:
    length: [0, 10]
    distinct: true
    items:
      columns: {x: {values: [1, m]}, y: {values: [1, n]}}
      # Neither the home nor the school is under water.
      where: x + y > 2 and x + y < m + n
