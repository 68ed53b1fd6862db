title: "k진수에서 소수 개수 구하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/92335"
level: 2
tags: [수학, 소수, 진법, 카카오, math, primes, kakao]
signature: "int solution(int n, int k)"
bounds:
  n: {values: [1, 1_000_000]}
  k: {values: [3, 10]}
