title: "자연수 뒤집어 배열로 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12932"
level: 1
tags: [구현, 문자열, implementation, string]
signature: "int[] solution(long n)"
bounds:
  n: {values: [1, 10_000_000_000]}
