title: "행렬의 덧셈"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12950"
level: 1
tags: [구현, 행렬, implementation, matrix]
signature: "int[][] solution(int[][] arr1, int[][] arr2)"
bounds:
  # The statement does not bound the numbers, so these are modest bounds.
  arr1:
    length: [1, 500]
    items: {length: [1, 500]}
    rectangular: true
    values: [-10_000, 10_000]
  arr2: {length: arr1, items: {length: "len(arr1[0])"}, values: [-10_000, 10_000]}
  try: [small, medium, corner, random, most]
