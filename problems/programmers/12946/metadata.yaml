title: "하노이의 탑"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12946"
level: 2
tags: [재귀, recursion]
signature: "int[][] solution(int n)"
bounds:
  n: {values: [1, 15]}
