title: "[1차] 비밀지도"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17681"
level: 1
tags: [비트, 문자열, 카카오, bits, string, kakao]
signature: "String[] solution(int n, int[] arr1, int[] arr2)"
bounds:
  n: {values: [1, 16]}
  arr1: {length: n, values: [0, 65_535]}
  arr2: {length: n, values: [0, 65_535]}
  try: [] # numbers made at random have more than n bits
