title: "쿼드압축 후 개수 세기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/68936"
level: 2
tags: [분할정복, 재귀, divide and conquer, recursion]
signature: "int[] solution(int[][] arr)"
bounds:
  arr:
    length: [1, 1024]
    items: {length: arr}
    values: [0, 1]
    where: 1024 % len(arr) == 0
  try: []
