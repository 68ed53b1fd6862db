title: "카드 뭉치"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/159994"
level: 1
tags: [큐, 구현, queue, implementation]
signature: "String solution(String[] cards1, String[] cards2, String[] goal)"
bounds:
  cards1: {length: [1, 10], letters: a-z, items: {length: [1, 10]}, distinct: true}
  cards2: {length: [1, 10], letters: a-z, items: {length: [1, 10]}, distinct: true}
  goal: {length: [2, cards1 + cards2], letters: a-z, items: {length: [1, 10]}}
  try: [] # a goal made at random is not of the cards' words
