title: "[3차] 압축"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17684"
level: 2
tags: [해시, 문자열, 구현, 카카오, hash, string, implementation, kakao]
signature: "int[] solution(String msg)"
bounds:
  msg: {length: [1, 1000], letters: A-Z}
