title: "약수의 합"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12928"
level: 1
tags: [수학, 약수, math, divisors]
signature: "int solution(int n)"
bounds:
  n: {values: [0, 3000]}
