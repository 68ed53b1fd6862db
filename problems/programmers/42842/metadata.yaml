title: "카펫"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42842"
level: 2
tags: [완전탐색, 수학, brute force, math]
signature: "int[] solution(int brown, int yellow)"
bounds:
  brown: {values: [8, 5000]}
  yellow: {values: [1, 2_000_000]}
  try: [] # few pairs of numbers make a carpet
