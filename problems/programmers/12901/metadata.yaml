title: "2016년"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12901"
level: 1
tags: [구현, 날짜, implementation, date]
signature: "String solution(int a, int b)"
bounds:
  a: {values: [1, 12]}
  b:
    values: [1, 31]
    where: b <= 29 or b == 30 and a != 2 or a != 2 and a != 4 and a != 6 and a != 9 and a != 11
