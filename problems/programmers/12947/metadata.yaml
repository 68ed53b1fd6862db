title: "하샤드 수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12947"
level: 1
tags: [수학, math]
signature: "boolean solution(int x)"
bounds:
  x: {values: [1, 10_000]}
