title: "연속된 부분 수열의 합"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/178870"
level: 2
tags: [투포인터, 누적합, two pointers, prefix sum]
signature: "int[] solution(int[] sequence, int k)"
bounds:
  sequence: {length: [5, 1_000_000], values: [1, 1000], sorted: true}
  k: {values: [5, 1_000_000_000]}
  try: []
