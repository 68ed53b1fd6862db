title: "이모티콘 할인행사"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/150368"
level: 2
tags: [완전탐색, 중복순열, 카카오, brute force, product, kakao]
signature: "int[] solution(int[][] users, int[] emoticons)"
bounds:
  users:
    length: [1, 100]
    items:
      columns: {rate: {values: [1, 40]}, price: {values: [100, 1_000_000]}}
      where: price % 100 == 0
  emoticons: {length: [1, 7], values: [100, 1_000_000], items: {where: item % 100 == 0}}
  try: []
