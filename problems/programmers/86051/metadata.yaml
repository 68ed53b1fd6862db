title: "없는 숫자 더하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/86051"
level: 1
tags: [구현, implementation]
signature: "int solution(int[] numbers)"
bounds:
  numbers: {length: [1, 9], values: [0, 9], distinct: true}
