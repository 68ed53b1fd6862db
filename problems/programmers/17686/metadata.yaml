title: "[3차] 파일명 정렬"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17686"
level: 2
tags: [정렬, 문자열, 카카오, sorting, string, kakao]
signature: "String[] solution(String[] files)"
bounds:
  files:
    length: [1, 1000]
    distinct: true
    # The statement does not say how a sixth digit in the number is read.
    pattern: "[a-zA-Z][a-zA-Z .-]{0,98}[0-9]{1,5}([a-zA-Z .-][a-zA-Z0-9 .-]{0,97})?"
    items: {length: [2, 100]}
  # Random names seldom share a head, and are often too long.
  try: []
