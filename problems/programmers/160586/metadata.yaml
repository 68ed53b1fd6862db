title: "대충 만든 자판"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/160586"
level: 1
tags: [해시, 문자열, hash, string]
signature: "int[] solution(String[] keymap, String[] targets)"
bounds:
  keymap: {length: [1, 100], letters: A-Z, items: {length: [1, 100]}}
  targets: {length: [1, 100], letters: A-Z, items: {length: [1, 100]}}
