title: "문자열 압축"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/60057"
level: 2
tags: [문자열, 완전탐색, 카카오, string, brute force, kakao]
signature: "int solution(String s)"
bounds:
  s: {length: [1, 1000], letters: a-z}
