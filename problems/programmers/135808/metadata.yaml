title: "과일 장수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/135808"
level: 1
tags: [탐욕법, 그리디, 정렬, greedy, sorting]
signature: "int solution(int k, int m, int[] score)"
bounds:
  k: {values: [3, 9]}
  m: {values: [3, 10]}
  # A million items are costly to make, so only one case has them.
  score: {length: [7, 1_000_000], values: [1, k], largest: 50_000}
