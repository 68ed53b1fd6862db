title: "기사단원의 무기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/136798"
level: 1
tags: [수학, 약수, math, divisors]
signature: "int solution(int number, int limit, int power)"
bounds:
  # The site accepts C++ that tries divisors up to half of each number.
  number: {values: [1, 100_000], largest: 60_000}
  limit: {values: [2, 100]}
  power: {values: [1, limit]}
  try: [] # a large number takes a right program seconds, so only a few are tried
