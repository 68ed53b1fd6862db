title: "단속카메라"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42884"
level: 3
tags: [탐욕법, 그리디, greedy]
timeLimitMs: 4000
signature: "int solution(int[][] routes)"
bounds:
  routes:
    length: [1, 10_000]
    values: [-30_000, 30_000]
    # The statement does not speak of cars that drive the other way.
    items: {length: 2, sorted: true}
