title: "같은 숫자는 싫어"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12906"
level: 1
tags: [스택/큐, 스택, stack, queue]
timeLimitMs: 4000
signature: "int[] solution(int[] arr)"
bounds:
  arr: {length: [1, 1_000_000], values: [0, 9]}
  try: [small, medium, corner, random, rising] # a million items are slow to make
