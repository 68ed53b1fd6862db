title: "숫자 변환하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/154538"
level: 2
tags: [너비 우선 탐색, 동적계획법, BFS, dynamic programming, DP]
signature: "int solution(int x, int y, int n)"
bounds:
  y: {values: [2, 1_000_000]}
  x: {values: [1, y]}
  n: {values: [1, y - 1]}
  # The site accepts a search back from y that remembers nothing. That is too slow for
  # most inputs with a large y, a small n and no way, so those are chosen by hand.
  try: [small, corner, random, equal, rising, falling, least, most]
