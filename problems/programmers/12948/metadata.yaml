title: "핸드폰 번호 가리기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12948"
level: 1
tags: [문자열, string]
signature: "String solution(String phone_number)"
bounds:
  phone_number: {length: [4, 20], letters: 0-9}
