title: "시소 짝꿍"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/152996"
level: 2
tags: [해시, 수학, hash, math]
signature: "long solution(int[] weights)"
bounds:
  weights: {length: [2, 100_000], values: [100, 1000]}
