title: "[1차] 다트 게임"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17682"
level: 1
tags: [문자열, 구현, 카카오, string, implementation, kakao]
signature: "int solution(String dartResult)"
bounds:
  dartResult: {pattern: '(<0..10>[SDT](\*|#)?){3}'}
