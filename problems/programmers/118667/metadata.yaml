title: "두 큐 합 같게 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/118667"
level: 2
tags: [큐, 투포인터, 그리디, 카카오, queue, two pointers, greedy, kakao]
signature: "int solution(int[] queue1, int[] queue2)"
bounds:
  queue1: {length: [1, 300_000], values: [1, 10^9]}
  queue2: {length: queue1, values: [1, 10^9]}
  # The singlegens are the hard shapes.
  try: [small, medium, corner, random]
