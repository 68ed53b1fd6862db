title: "귤 고르기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/138476"
level: 2
tags: [해시, 정렬, 탐욕법, 그리디, hash, sorting, greedy]
signature: "int solution(int k, int[] tangerine)"
bounds:
  tangerine: {length: [1, 100_000], values: [1, 10_000_000]}
  k: {values: [1, tangerine]}
