title: "마법의 엘리베이터"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/148653"
level: 2
tags: [그리디, 수학, greedy, math]
signature: "int solution(int storey)"
bounds:
  storey: {values: [1, 100_000_000]}
