title: "롤케이크 자르기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/132265"
level: 2
tags: [해시, hash]
signature: "int solution(int[] topping)"
bounds:
  # A million items are costly to make, so only one case has them.
  topping: {length: [1, 1_000_000], values: [1, 10_000], largest: 50_000}
