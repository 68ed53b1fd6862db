title: "디스크 컨트롤러"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42627"
level: 3
tags: [힙, 우선순위 큐, heap, priority queue]
signature: "int solution(int[][] jobs)"
bounds:
  jobs:
    length: [1, 500]
    items: {columns: {start: {values: [0, 1000]}, duration: {values: [1, 1000]}}}
