title: "3진법 뒤집기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/68935"
level: 1
tags: [수학, 진법, math]
signature: "int solution(int n)"
bounds:
  n: {values: [1, 100_000_000]}
