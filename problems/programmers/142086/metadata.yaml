title: "가장 가까운 같은 글자"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/142086"
level: 1
tags: [문자열, 해시, string, hash]
signature: "int[] solution(String s)"
bounds:
  s: {length: [1, 10_000], letters: a-z}
