title: "JadenCase 문자열 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12951"
level: 2
tags: [문자열, 구현, string, implementation]
signature: "String solution(String s)"
bounds:
  s: {length: [1, 200], letters: "a-zA-Z0-9 "}
  try: []
