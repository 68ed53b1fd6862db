title: "나머지가 1이 되는 수 찾기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/87389"
level: 1
tags: [수학, math]
signature: "int solution(int n)"
bounds:
  n: {values: [3, 1_000_000]}
