title: "단어 변환"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/43163"
level: 3
tags: [깊이/너비 우선 탐색, 너비 우선 탐색, DFS/BFS, BFS]
signature: "int solution(String begin, String target, String[] words)"
bounds:
  begin: {length: [3, 10], letters: a-z}
  target: {length: begin, letters: a-z, where: begin != target}
  words: {length: [3, 50], letters: a-z, items: {length: begin}, distinct: true}
  # The site accepts trying every path, which never ends on many words that are alike.
  try: [small]
