title: "크기가 작은 부분 문자열"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/147355"
level: 1
tags: [문자열, string]
signature: "int solution(String t, String p)"
bounds:
  p: {length: [1, 18], letters: 0-9, where: 'p[0] != "0"'}
  t: {length: [p, 10_000], letters: 0-9, where: 't[0] != "0"'}
