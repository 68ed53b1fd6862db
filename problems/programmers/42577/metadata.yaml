title: "전화번호 목록"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42577"
level: 2
tags: [해시, 정렬, 문자열, hash, sorting, string]
timeLimitMs: 4000
signature: "boolean solution(String[] phone_book)"
bounds:
  phone_book:
    length: [1, 1_000_000]
    letters: 0-9
    items: {length: [1, 20]}
    distinct: true
    # The site accepts programs that are too slow for a million numbers.
    largest: 100_000
  try: [small, medium, corner, random]
