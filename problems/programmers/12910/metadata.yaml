title: "나누어 떨어지는 숫자 배열"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12910"
level: 1
tags: [배열, 정렬, array, sorting]
signature: "int[] solution(int[] arr, int divisor)"
bounds:
  # The statement gives no upper bounds, so these are our choice.
  arr: {length: [1, 10_000], values: [1, 1_000_000], distinct: true}
  divisor: {values: [1, 1_000_000]}
