title: "삼각 달팽이"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/68645"
level: 2
tags: [구현, 시뮬레이션, 배열, implementation, simulation, array]
signature: "int[] solution(int n)"
bounds:
  n: {values: [1, 1000]}
  # An answer has up to half a million numbers, so only the fixed cases are large.
  try: []
