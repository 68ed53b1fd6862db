title: "숫자 짝꿍"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/131128"
level: 1
tags: [문자열, 정렬, 해시, string, sorting, hash]
signature: "String solution(String X, String Y)"
bounds:
  X: {length: [3, 3_000_000], letters: 0-9, where: 'X[0] != "0"'}
  Y: {length: [3, 3_000_000], letters: 0-9, where: 'Y[0] != "0"'}
  try: [small, medium, corner, random, most] # sorting 3 million digits is slow
