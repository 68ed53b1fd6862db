title: "택배 배달과 수거하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/150369"
level: 2
tags: [탐욕법, 그리디, 카카오, greedy, kakao]
signature: "long solution(int cap, int n, int[] deliveries, int[] pickups)"
bounds:
  cap: {values: [1, 50]}
  n: {values: [1, 100_000]}
  deliveries: {length: n, values: [0, 50]}
  pickups: {length: n, values: [0, 50]}
  try: [small, medium, corner, random, falling, least, most]
