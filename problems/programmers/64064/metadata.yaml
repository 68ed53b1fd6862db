title: "불량 사용자"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/64064"
level: 3
tags: [완전탐색, 백트래킹, 카카오, brute force, backtracking, kakao]
signature: "int solution(String[] user_id, String[] banned_id)"
bounds:
  user_id: {length: [1, 8], letters: a-z0-9, items: {length: [1, 8]}, distinct: true}
  banned_id:
    length: [1, user_id]
    letters: "a-z0-9*"
    items: {length: [1, 8], where: 'count(item, "*") > 0'}
  # Random masks seldom fit anybody.
  try: []
