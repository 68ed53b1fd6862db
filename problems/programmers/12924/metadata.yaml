title: "숫자의 표현"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12924"
level: 2
tags: [수학, 투포인터, math, two-pointers]
timeLimitMs: 4000
signature: "int solution(int n)"
bounds:
  n: {values: [1, 10_000]}
