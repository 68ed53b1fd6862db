title: "최솟값 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12941"
level: 2
tags: [정렬, 그리디, sorting, greedy]
timeLimitMs: 4000
signature: "int solution(int[] A, int[] B)"
bounds:
  A: {length: [1, 1000], values: [1, 1000]}
  B: {length: A, values: [1, 1000]}
