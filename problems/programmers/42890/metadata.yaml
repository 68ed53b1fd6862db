title: "후보키"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42890"
level: 2
tags: [완전탐색, 조합, 비트마스크, 카카오, brute force, combinations, bitmask, kakao]
signature: "int solution(String[][] relation)"
bounds:
  relation:
    # One row is left out: it is open whether no column at all is then the only key.
    length: [2, 20]
    items: {length: [1, 8], items: {length: [1, 8]}}
    letters: a-z0-9
    rectangular: true
    distinct: true
  try: [] # words made at random differ, so that every column is a key
