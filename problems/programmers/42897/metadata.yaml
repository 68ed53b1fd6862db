title: "도둑질"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42897"
level: 4
tags: [동적계획법, 다이나믹 프로그래밍, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int[] money)"
bounds:
  money: {length: [3, 1_000_000], values: [0, 1000]}
  try: [small, medium, corner, random] # a million items are slow to make
