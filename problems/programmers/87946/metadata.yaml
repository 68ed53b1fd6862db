title: "피로도"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/87946"
level: 2
tags: [완전탐색, 순열, 백트래킹, brute force, permutations, backtracking]
signature: "int solution(int k, int[][] dungeons)"
bounds:
  k: {values: [1, 5000]}
  dungeons:
    length: [1, 8]
    items: {columns: {needed: {values: [1, 1000]}, spent: {values: [1, needed]}}}
