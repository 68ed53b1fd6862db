title: "정수 제곱근 판별"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12934"
level: 1
tags: [수학, math]
signature: "long solution(long n)"
bounds:
  n: {values: [1, 50_000_000_000_000]}
