title: "체육복"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42862"
level: 1
tags: [탐욕법, 그리디, greedy]
signature: "int solution(int n, int[] lost, int[] reserve)"
bounds:
  n: {values: [2, 30]}
  lost: {length: [1, n], values: [1, n], distinct: true}
  reserve: {length: [1, n], values: [1, n], distinct: true}
