title: "테이블 해시 함수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/147354"
level: 2
tags: [정렬, 구현, 비트, sorting, implementation, bits]
signature: "int solution(int[][] data, int col, int row_begin, int row_end)"
bounds:
  data:
    length: [1, 2500]
    items: {length: [1, 500]}
    rectangular: true
    values: [1, 1_000_000]
  col: {values: [1, "len(data[0])"]}
  row_begin: {values: [1, data]}
  row_end: {values: [row_begin, data]}
  try: [] # a first column made at random has repeats
