title: "예산"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12982"
level: 1
tags: [그리디, 정렬, greedy, sorting]
signature: "int solution(int[] d, int budget)"
bounds:
  d: {length: [1, 100], values: [1, 100_000]}
  budget: {values: [1, 10_000_000]}
