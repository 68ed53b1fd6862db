title: "2 x n 타일링"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12900"
level: 2
tags: [동적계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int n)"
bounds:
  n: {values: [1, 60_000]}
