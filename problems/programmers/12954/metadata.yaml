title: "x만큼 간격이 있는 n개의 숫자"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12954"
level: 1
tags: [구현, 수학, implementation, math]
signature: "long[] solution(int x, int n)"
bounds:
  x: {values: [-10_000_000, 10_000_000]}
  n: {values: [1, 1000]}
