title: "완주하지 못한 선수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42576"
level: 1
tags: [해시, hash]
timeLimitMs: 4000
signature: "String solution(String[] participant, String[] completion)"
bounds:
  participant: {length: [1, 100_000], letters: a-z, items: {length: [1, 20]}}
  completion: {length: participant - 1, subset: participant}
