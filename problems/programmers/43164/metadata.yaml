title: "여행경로"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43164"
level: 3
tags: [깊이/너비 우선 탐색, 깊이 우선 탐색, 그래프, DFS/BFS, DFS, graph]
signature: "String[] solution(String[][] tickets)"
bounds:
  tickets:
    # The statement bounds only the airports, so the most tickets is our choice.
    length: [2, 20_000]
    pattern: "[A-Z]{3}"
    items: {length: 2, distinct: true}
  # The site accepts listing every route by recursion, so the generators keep routes
  # few, and a few hundred tickets long.
  try: []
