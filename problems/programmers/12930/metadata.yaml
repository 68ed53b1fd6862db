title: "이상한 문자 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12930"
level: 1
tags: [문자열, string]
signature: "String solution(String s)"
bounds:
  # The statement gives no length, so this is a modest one. There is at least one word.
  s: {length: [1, 1000], letters: "a-zA-Z ", where: 'count(s, " ") < len(s)'}
