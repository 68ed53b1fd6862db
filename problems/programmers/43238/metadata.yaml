title: "입국심사"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43238"
level: 3
tags: [이분탐색, binary search]
signature: "long solution(int n, int[] times)"
bounds:
  # Made answers stay below 2^53, past which a search in JavaScript's numbers never ends.
  # So the generators make the longest queues, with times that keep to that.
  n: {values: [1, 10^9], largest: 1_000_000}
  times: {length: [1, 100_000], values: [1, 10^9]}
  try: [small, medium, corner, random, most]
