title: "옹알이 (2)"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/133499"
level: 1
tags: [문자열, string]
signature: "int solution(String[] babbling)"
bounds:
  babbling: {length: [1, 100], letters: a-z, items: {length: [1, 30]}}
