title: "튜플"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/64065"
level: 2
tags: [문자열, 정렬, 해시, 카카오, string, sorting, hash, kakao]
signature: "int[] solution(String s)"
bounds:
  s: {length: [5, 1_000_000], letters: "0-9{},"}
  try: []
