title: "올바른 괄호"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12909"
level: 2
tags: [스택/큐, 스택, stack/queue, stack]
timeLimitMs: 4000
signature: "boolean solution(String s)"
bounds:
  s: {length: [1, 100_000], letters: "()"}
