title: "개인정보 수집 유효기간"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/150370"
level: 1
tags: [구현, 문자열, 카카오, implementation, string, kakao]
signature: "int[] solution(String today, String[] terms, String[] privacies)"
bounds:
  today: {pattern: '<2000..2022>\.<01..12>\.<01..28>'}
  terms:
    length: [1, 20]
    items:
      split: " "
      columns: {kind: {pattern: "[A-Z]", unique: true}, months: {values: [1, 100]}}
  privacies: {length: [1, 100], pattern: '<2000..2022>\.<01..12>\.<01..28> [A-Z]'}
  # Random records seldom name a listed kind.
  try: []
