title: "다음 큰 숫자"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12911"
level: 2
tags: [수학, 이진수, 비트, math, binary, bits]
timeLimitMs: 4000
signature: "int solution(int n)"
bounds:
  n: {values: [1, 1_000_000]}
