title: "[PCCP 기출문제] 1번 / 붕대 감기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/250137"
level: 1
tags: [구현, 시뮬레이션, implementation, simulation, PCCP]
signature: "int solution(int[] bandage, int health, int[][] attacks)"
bounds:
  bandage:
    columns: {t: {values: [1, 50]}, x: {values: [1, 100]}, y: {values: [1, 100]}}
  health: {values: [1, 1000]}
  attacks:
    length: [1, 100]
    sorted: true
    items:
      columns: {time: {values: [1, 1000], unique: true}, damage: {values: [1, 100]}}
