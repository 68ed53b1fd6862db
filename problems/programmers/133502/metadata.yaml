title: "햄버거 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/133502"
level: 1
tags: [스택, stack]
signature: "int solution(int[] ingredient)"
bounds:
  ingredient: {length: [1, 1_000_000], values: [1, 3]}
  try: [small, medium, corner] # a million items are costly, so only one case has them
