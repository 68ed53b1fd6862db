title: "다리를 지나는 트럭"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42583"
level: 2
tags: [스택/큐, 큐, 시뮬레이션, queue, simulation]
signature: "int solution(int bridge_length, int weight, int[] truck_weights)"
bounds:
  # At the stated bounds a crossing takes 10^8 seconds. The site accepts programs that
  # step through every second, so no case here takes over a million.
  bridge_length: {values: [1, 10_000], largest: 200}
  weight: {values: [1, 10_000]}
  truck_weights: {length: [1, 10_000], values: [1, weight], largest: 1000}
