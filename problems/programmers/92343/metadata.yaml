title: "양과 늑대"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/92343"
level: 3
tags: [트리, 백트래킹, 비트마스크, 카카오, tree, backtracking, bitmask, DFS, kakao]
signature: "int solution(int[] info, int[][] edges)"
bounds:
  info: {length: [2, 17], values: [0, 1], where: "info[0] == 0"}
  edges: {length: info - 1, values: [0, info - 1], items: {length: 2}, graph: tree}
  # The site accepts trying every order of visits, so the generator keeps those few.
  try: []
