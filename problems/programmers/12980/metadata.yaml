title: "점프와 순간 이동"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12980"
level: 2
tags: [그리디, 수학, 비트, greedy, math, bits]
timeLimitMs: 4000
signature: "int solution(int n)"
bounds:
  n: {values: [1, 10^9]}
