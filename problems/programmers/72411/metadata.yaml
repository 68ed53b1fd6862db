title: "메뉴 리뉴얼"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/72411"
level: 2
tags: [조합, 해시, 카카오, combinations, hash, kakao]
signature: "String[] solution(String[] orders, int[] course)"
bounds:
  orders: {length: [2, 20], letters: A-Z, items: {length: [2, 10], distinct: true}}
  course: {length: [1, 9], values: [2, 10], distinct: true, sorted: true}
  # Random orders seldom share enough dishes for a course.
  try: []
