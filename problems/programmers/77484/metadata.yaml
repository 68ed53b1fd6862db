title: "로또의 최고 순위와 최저 순위"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/77484"
level: 1
tags: [구현, implementation]
signature: "int[] solution(int[] lottos, int[] win_nums)"
bounds:
  lottos: {length: 6, values: [0, 45]}
  win_nums: {length: 6, values: [1, 45], distinct: true}
  try: [] # the generator makes every mix of hits and zeros
