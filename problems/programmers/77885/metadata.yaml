title: "2개 이하로 다른 비트"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/77885"
level: 2
tags: [비트, 수학, bits, math]
signature: "long[] solution(long[] numbers)"
bounds:
  numbers: {length: [1, 100_000], values: [0, 10^15]}
