title: "오픈채팅방"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42888"
level: 2
tags: [해시, 문자열, 카카오, hash, string, kakao]
signature: "String[] solution(String[] record)"
bounds:
  record:
    length: [1, 100_000]
    letters: "a-zA-Z0-9 "
    items: {length: [7, 28]}
  try: []
