title: "괄호 변환"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/60058"
level: 2
tags: [재귀, 문자열, 카카오, recursion, string, kakao]
signature: "String solution(String p)"
bounds:
  p: {length: [2, 1000], letters: "()", where: 'count(p, "(") * 2 == len(p)'}
