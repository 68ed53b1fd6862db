title: "내적"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/70128"
level: 1
tags: [수학, 배열, math, array]
signature: "int solution(int[] a, int[] b)"
bounds:
  a: {length: [1, 1000], values: [-1000, 1000]}
  b: {length: a, values: [-1000, 1000]}
