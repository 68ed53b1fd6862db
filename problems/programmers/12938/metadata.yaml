title: "최고의 집합"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12938"
level: 3
tags: [수학, 탐욕법, 그리디, math, greedy]
timeLimitMs: 4000
signature: "int[] solution(int n, int s)"
bounds:
  n: {values: [1, 10_000]}
  s: {values: [1, 100_000_000]}
