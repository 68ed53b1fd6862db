title: "짝수와 홀수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12937"
level: 1
tags: [수학, math]
signature: "String solution(int num)"
bounds:
  num: {values: [-2147483648, 2147483647]}
