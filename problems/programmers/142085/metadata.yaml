title: "디펜스 게임"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/142085"
level: 2
tags: [힙, 그리디, 이분탐색, heap, greedy, binary search]
signature: "int solution(int n, int k, int[] enemy)"
bounds:
  n: {values: [1, 10^9]}
  k: {values: [1, 500_000]}
  enemy: {length: [1, 1_000_000], values: [1, 1_000_000]}
  # The singlegens make the largest inputs, since a random game soon ends.
  try: [small, medium, corner]
