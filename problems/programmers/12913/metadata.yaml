title: "땅따먹기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12913"
level: 2
tags: [동적계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int[][] land)"
bounds:
  land: {length: [1, 100_000], items: {length: 4}, values: [1, 100]}
  # Large cases are slow to make, and the other shapes add little.
  try: [small, medium, corner, random, most]
