title: "소수 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42839"
level: 2
tags: [완전탐색, 소수, 순열, brute force, prime, permutation]
signature: "int solution(String numbers)"
bounds:
  numbers: {length: [1, 7], letters: 0-9}
