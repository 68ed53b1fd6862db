title: "요격 시스템"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/181188"
level: 2
tags: [탐욕법, 그리디, 정렬, greedy, sorting]
signature: "int solution(int[][] targets)"
bounds:
  targets:
    length: [1, 500_000]
    largest: 100_000 # more pairs are slow to make, and these fail a quadratic program
    items:
      columns: {s: {values: [0, 99_999_999]}, e: {values: [s + 1, 100_000_000]}}
  try: [small, medium, corner, random, equal]
