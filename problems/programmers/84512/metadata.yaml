title: "모음사전"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/84512"
level: 2
tags: [완전탐색, brute force]
signature: "int solution(String word)"
bounds:
  word: {length: [1, 5], letters: AEIOU}
