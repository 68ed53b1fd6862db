title: "제일 작은 수 제거하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12935"
level: 1
tags: [배열, 구현, array, implementation]
signature: "int[] solution(int[] arr)"
bounds:
  # The statement bounds neither the length nor the values, so these are modest choices.
  arr: {length: [1, 10_000], values: [-1_000_000, 1_000_000], distinct: true}
  try: [small, medium, corner, random, falling]
