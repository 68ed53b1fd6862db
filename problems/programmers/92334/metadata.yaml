title: "신고 결과 받기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/92334"
level: 1
tags: [해시, 구현, 카카오, hash, implementation, kakao]
signature: "int[] solution(String[] id_list, String[] report, int k)"
bounds:
  id_list: {length: [2, 1000], letters: a-z, items: {length: [1, 10]}, distinct: true}
  report:
    length: [1, 200_000]
    items: {split: " ", length: 2, from: id_list, distinct: true}
  k: {values: [1, 200]}
  # Among random reports, nobody or everybody is banned, so a singlegen is the largest.
  try: [small, medium, corner]
