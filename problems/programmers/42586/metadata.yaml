title: "기능개발"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42586"
level: 2
tags: [스택/큐, 스택, 큐, stack, queue]
signature: "int[] solution(int[] progresses, int[] speeds)"
bounds:
  progresses: {length: [1, 100], values: [1, 99]}
  speeds: {length: progresses, values: [1, 100]}
