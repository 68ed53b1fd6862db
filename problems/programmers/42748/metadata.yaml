title: "K번째수"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42748"
level: 1
tags: [정렬, sorting]
signature: "int[] solution(int[] array, int[][] commands)"
bounds:
  array: {length: [1, 100], values: [1, 100]}
  commands:
    length: [1, 50]
    items:
      columns:
        i: {values: [1, array]}
        j: {values: [i, array]}
        k: {values: [1, j - i + 1]}
