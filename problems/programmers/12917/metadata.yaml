title: "문자열 내림차순으로 배치하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12917"
level: 1
tags: [문자열, 정렬, string, sorting]
signature: "String solution(String s)"
bounds:
  s: {length: [1, 1000], letters: a-zA-Z} # the statement gives no longest length
