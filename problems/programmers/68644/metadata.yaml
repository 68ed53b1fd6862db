title: "두 개 뽑아서 더하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/68644"
level: 1
tags: [완전탐색, 정렬, brute-force, sorting]
signature: "int[] solution(int[] numbers)"
bounds:
  numbers: {length: [2, 100], values: [0, 100]}
