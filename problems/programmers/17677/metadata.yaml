title: "[1차] 뉴스 클러스터링"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17677"
level: 2
tags: [문자열, 해시, 집합, 카카오, string, hash, set, kakao]
signature: "int solution(String str1, String str2)"
bounds:
  str1: {length: [2, 1000], letters: "-a-zA-Z0-9 !\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~"}
  str2: {length: [2, 1000], letters: "-a-zA-Z0-9 !\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~"}
