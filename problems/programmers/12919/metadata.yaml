title: "서울에서 김서방 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12919"
level: 1
tags: [문자열, 탐색, string, search]
signature: "String solution(String[] seoul)"
bounds:
  # The statement does not say which characters a name may have.
  seoul: {length: [1, 1000], items: {length: [1, 20]}}
