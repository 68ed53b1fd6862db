title: "기지국 설치"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12979"
level: 3
tags: [탐욕법, 그리디, 수학, greedy, math]
timeLimitMs: 4000
signature: "int solution(int n, int[] stations, int w)"
bounds:
  # The site accepts programs that place one station at a time, so the singlegens give
  # the longest street only a reach that needs at most a million.
  n: {values: [1, 200_000_000], largest: 1_000_000}
  stations:
    length: [1, "min(n, 10_000)"]
    values: [1, n]
    distinct: true
    sorted: true
  w: {values: [1, 10_000]}
