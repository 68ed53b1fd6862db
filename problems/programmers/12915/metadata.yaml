title: "문자열 내 마음대로 정렬하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12915"
level: 1
tags: [정렬, 문자열, sorting, string]
signature: "String[] solution(String[] strings, int n)"
bounds:
  n: {values: [0, 99]}
  strings: {length: [1, 50], letters: a-z, items: {length: [n + 1, 100]}}
