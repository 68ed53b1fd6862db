title: "최소직사각형"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/86491"
level: 1
tags: [완전탐색, brute force]
signature: "int solution(int[][] sizes)"
bounds:
  sizes: {length: [1, 10_000], items: {length: 2}, values: [1, 1000]}
