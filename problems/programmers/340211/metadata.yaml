title: "[PCCP 기출문제] 3번 / 충돌위험 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/340211"
level: 2
tags: [시뮬레이션, 구현, 해시, simulation, implementation, hash, PCCP]
signature: "int solution(int[][] points, int[][] routes)"
bounds:
  points: {length: [2, 100], items: {length: 2}, values: [1, 100], distinct: true}
  routes: {length: [2, 100], items: {length: [2, 100]}, rectangular: true, values: [1, points]}
  try: []
