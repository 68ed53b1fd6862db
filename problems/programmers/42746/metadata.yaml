title: "가장 큰 수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42746"
level: 2
tags: [정렬, sorting]
signature: "String solution(int[] numbers)"
bounds:
  numbers: {length: [1, 100_000], values: [0, 1000]}
