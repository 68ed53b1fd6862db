title: "[1차] 프렌즈4블록"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17679"
level: 2
tags: [시뮬레이션, 구현, 카카오, simulation, implementation, kakao]
signature: "int solution(int m, int n, String[] board)"
bounds:
  m: {values: [2, 30]}
  n: {values: [2, 30]}
  board: {length: m, items: {length: n}, letters: A-Z}
