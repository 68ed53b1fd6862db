title: "문자열 다루기 기본"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12918"
level: 1
tags: [문자열, string]
signature: "boolean solution(String s)"
bounds:
  s: {length: [1, 8], letters: a-zA-Z0-9}
