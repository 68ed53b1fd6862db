title: "숫자 게임"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12987"
level: 3
tags: [그리디, 정렬, 투포인터, greedy, sorting, two pointers]
timeLimitMs: 4000
signature: "int solution(int[] A, int[] B)"
bounds:
  A: {length: [1, 100_000], values: [1, 10^9]}
  B: {length: A, values: [1, 10^9]}
