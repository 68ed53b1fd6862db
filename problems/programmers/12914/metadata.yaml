title: "멀리 뛰기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12914"
level: 2
tags: [동적계획법, dynamic programming, DP]
signature: "long solution(int n)"
bounds:
  n: {values: [1, 2000]}
