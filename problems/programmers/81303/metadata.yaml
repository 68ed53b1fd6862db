title: "표 편집"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/81303"
level: 3
tags: [연결 리스트, 스택, 카카오, linked list, stack, kakao]
timeLimitMs: 4000
signature: "String solution(int n, int k, String[] cmd)"
bounds:
  n: {values: [5, 1_000_000]}
  k: {values: [0, n - 1]}
  cmd: {length: [1, 200_000], pattern: "[UD] <1..300000>|C|Z"}
  try: [] # commands made at random leave the table
