title: "완전범죄"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/389480"
level: 2
tags: [동적계획법, 배낭, dynamic programming, DP, knapsack]
signature: "int solution(int[][] info, int n, int m)"
bounds:
  info: {length: [1, 40], items: {length: 2}, values: [1, 3]}
  n: {values: [1, 120]}
  m: {values: [1, 120]}
