title: "주식가격"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42584"
level: 2
tags: [스택/큐, 스택, stack/queue, stack]
timeLimitMs: 4000
signature: "int[] solution(int[] prices)"
bounds:
  prices: {length: [2, 100_000], values: [1, 10_000]}
  # The site accepts looking ahead until the price drops. That would take too long
  # on the largest inputs that never drop.
  try: [small, medium, corner, random, falling]
