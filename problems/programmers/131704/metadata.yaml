title: "택배상자"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/131704"
level: 2
tags: [스택, stack]
signature: "int solution(int[] order)"
bounds:
  order: {length: [1, 1_000_000], values: [1, order], distinct: true}
  # A random order stops after a box or two, so singlegens make the largest.
  try: [small, medium, corner]
