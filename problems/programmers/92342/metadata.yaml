title: "양궁대회"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/92342"
level: 2
tags: [완전탐색, 백트래킹, 카카오, brute force, backtracking, kakao]
signature: "int[] solution(int n, int[] info)"
bounds:
  n: {values: [1, 10]}
  info: {length: 11, values: [0, n], where: sum(info) == n}
  # Random counts seldom add up to n.
  try: []
