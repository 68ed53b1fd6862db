title: "정수 삼각형"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43105"
level: 3
tags: [동적계획법, dynamic programming, DP]
timeLimitMs: 4000
signature: "int solution(int[][] triangle)"
bounds:
  triangle: {length: [1, 500], items: {length: [1, triangle]}, values: [0, 9999]}
  try: []
