title: "순위"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/49191"
level: 3
tags: [그래프, 플로이드-워셜, graph, Floyd-Warshall]
signature: "int solution(int n, int[][] results)"
bounds:
  # There is at least one match, so there are two boxers.
  n: {values: [2, 100]}
  results: {length: [1, 4500], values: [1, n], items: {length: 2}, graph: simple}
  try: []
