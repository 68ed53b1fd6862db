title: "문자열 나누기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/140108"
level: 1
tags: [문자열, 구현, string, implementation]
signature: "int solution(String s)"
bounds:
  s: {length: [1, 10_000], letters: a-z}
