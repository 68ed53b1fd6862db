title: "자릿수 더하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12931"
level: 1
tags: [수학, math]
signature: "int solution(int n)"
bounds:
  n: {values: [1, 100_000_000]}
