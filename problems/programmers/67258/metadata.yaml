title: "보석 쇼핑"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/67258"
level: 3
tags: [투포인터, 해시, 카카오, two-pointers, hash, kakao]
timeLimitMs: 4000
signature: "int[] solution(String[] gems)"
bounds:
  gems: {length: [1, 100_000], letters: A-Z, items: {length: [1, 10]}}
  try: [small, medium, corner, random, equal] # sorting the names makes nothing harder
