title: "짝지어 제거하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12973"
level: 2
tags: [스택, 문자열, stack, string]
timeLimitMs: 4000
signature: "int solution(String s)"
bounds:
  s: {length: [1, 1_000_000], letters: a-z}
