title: "수식 최대화"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/67257"
level: 2
tags: [완전탐색, 문자열, 스택, 카카오, brute-force, string, stack, kakao]
signature: "long solution(String expression)"
bounds:
  expression: {length: [3, 100], pattern: '<0..999>((\+|-|\*)<0..999>){1,49}'}
  try: [] # the generator keeps every value below 2^53, where JavaScript is exact
