title: "신규 아이디 추천"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/72410"
level: 1
tags: [문자열, 구현, 정규표현식, 카카오, string, implementation, regex, kakao]
signature: "String solution(String new_id)"
bounds:
  new_id: {length: [1, 1000], letters: "-_.~!@#$%^&*()=+[{]}:?,<>/a-zA-Z0-9"}
