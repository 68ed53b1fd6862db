title: "최댓값과 최솟값"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12939"
level: 2
tags: [문자열, string]
signature: "String solution(String s)"
bounds:
  # The statement gives no bounds, so these are modest ones.
  s: {split: " ", length: [2, 1000], values: [-10_000, 10_000]}
