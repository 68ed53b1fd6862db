title: "도넛과 막대 그래프"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/258711"
level: 2
tags: [그래프, 카카오, graph, kakao]
signature: "int[] solution(int[][] edges)"
bounds:
  edges: {length: [1, 1_000_000], items: {length: 2}, values: [1, 1_000_000]}
  try: [] # edges made at random do not form these graphs
