title: "괄호 회전하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/76502"
level: 2
tags: [스택, 문자열, stack, string]
signature: "int solution(String s)"
bounds:
  s: {length: [1, 1000], letters: "()[]{}"}
