title: "사칙연산"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/1843"
level: 4
tags: [동적계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(String[] arr)"
bounds:
  arr: {length: [3, 201], pattern: '<1..1000>|\+|-'}
  try: []
