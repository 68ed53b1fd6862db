title: "시저 암호"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12926"
level: 1
tags: [문자열, string]
signature: "String solution(String s, int n)"
bounds:
  s: {length: [1, 8000], letters: "a-zA-Z "}
  n: {values: [1, 25]}
