title: "조이스틱"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42860"
level: 2
tags: [탐욕법, 그리디, greedy]
signature: "int solution(String name)"
bounds:
  name: {length: [1, 20], letters: A-Z}
