title: "달리기 경주"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/178871"
level: 1
tags: [해시, 구현, hash, implementation]
signature: "String[] solution(String[] players, String[] callings)"
bounds:
  players: {length: [5, 50_000], letters: a-z, items: {length: [3, 10]}, distinct: true}
  callings: {length: [2, 1_000_000], from: players}
  try: []
