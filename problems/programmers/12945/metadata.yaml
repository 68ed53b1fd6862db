title: "피보나치 수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12945"
level: 2
tags: [동적계획법, 수학, dynamic programming, DP, math]
signature: "int solution(int n)"
bounds:
  n: {values: [2, 100_000]}
