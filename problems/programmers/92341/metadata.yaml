title: "주차 요금 계산"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/92341"
level: 2
tags: [구현, 해시, 문자열, 카카오, implementation, hash, string, kakao]
signature: "int[] solution(int[] fees, String[] records)"
bounds:
  fees:
    columns:
      base_time: {values: [1, 1439]}
      base_fee: {values: [0, 100_000]}
      unit_time: {values: [1, 1439]}
      unit_fee: {values: [1, 10_000]}
  records: {length: [1, 1000], pattern: "<00..23>:<00..59> [0-9]{4} (IN|OUT)"}
  try: [] # records made at random do not follow each other
