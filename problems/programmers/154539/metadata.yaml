title: "뒤에 있는 큰 수 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/154539"
level: 2
tags: [스택, stack]
signature: "int[] solution(int[] numbers)"
bounds:
  # A million items are costly to make, so singlegens make the large cases.
  numbers: {length: [4, 1_000_000], values: [1, 1_000_000]}
  try: [small, medium, corner]
