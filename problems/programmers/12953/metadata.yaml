title: "N개의 최소공배수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12953"
level: 2
tags: [수학, 최대공약수, math, GCD]
signature: "int solution(int[] arr)"
bounds:
  arr: {length: [1, 15], values: [1, 100]}
  # The site accepts programs that count up to the answer, so made answers stay modest.
  try: []
