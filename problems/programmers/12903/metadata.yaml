title: "가운데 글자 가져오기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12903"
level: 1
tags: [문자열, string]
signature: "String solution(String s)"
bounds:
  # The statement says only that s is a word.
  s: {length: [1, 100], letters: a-zA-Z}
