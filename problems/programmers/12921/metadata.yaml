title: "소수 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12921"
level: 1
tags: [수학, 소수, 에라토스테네스의 체, math, primes, sieve]
timeLimitMs: 4000
signature: "int solution(int n)"
bounds:
  # The site accepts trial division, which nears the time limit at a million.
  n: {values: [2, 1_000_000], largest: 500_000}
  try: [] # a large n takes a right program seconds, so only a few are tried
