title: "큰 수 만들기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42883"
level: 2
tags: [탐욕법, 그리디, 스택, greedy, stack]
signature: "String solution(String number, int k)"
bounds:
  number: {length: [2, 1_000_000], letters: 0-9, where: 'number[0] != "0"'}
  k: {values: [1, number - 1]}
  # The site accepts programs that scan k digits for each one they keep, where they stop
  # at a 9 or are compiled. So the large cases are chosen by hand.
  try: [small, medium, corner]
