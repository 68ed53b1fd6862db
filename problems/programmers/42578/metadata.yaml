title: "의상"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42578"
level: 2
tags: [해시, 조합, hash, combinatorics]
signature: "int solution(String[][] clothes)"
bounds:
  clothes:
    length: [1, 30]
    items:
      columns:
        name: {pattern: "[a-z_]{1,20}", unique: true}
        kind: {length: [1, 20], letters: a-z_}
