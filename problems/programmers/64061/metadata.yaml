title: "크레인 인형뽑기 게임"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/64061"
level: 1
tags: [스택, 시뮬레이션, 카카오, stack, simulation, kakao]
signature: "int solution(int[][] board, int[] moves)"
bounds:
  board: {length: [5, 30], items: {length: board}, values: [0, 100]}
  moves: {length: [1, 1000], values: [1, board]}
  try: []
