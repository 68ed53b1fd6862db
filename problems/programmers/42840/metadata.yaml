title: "모의고사"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42840"
level: 1
tags: [완전탐색, brute force]
signature: "int[] solution(int[] answers)"
bounds:
  answers: {length: [1, 10_000], values: [1, 5]}
