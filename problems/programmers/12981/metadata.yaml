title: "영어 끝말잇기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12981"
level: 2
tags: [문자열, 해시, 구현, string, hash, implementation]
signature: "int[] solution(int n, String[] words)"
bounds:
  n: {values: [2, 10]}
  words: {length: [n, 100], letters: a-z, items: {length: [2, 50]}}
