title: "징검다리"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43236"
level: 4
tags: [이분탐색, binary search]
signature: "int solution(int distance, int[] rocks, int n)"
bounds:
  # Rocks lie strictly between the start and the end, and no two share a place.
  distance: {values: [2, 10^9]}
  rocks:
    length: [1, "min(50_000, distance - 1)"]
    values: [1, distance - 1]
    distinct: true
  n: {values: [1, rocks]}
