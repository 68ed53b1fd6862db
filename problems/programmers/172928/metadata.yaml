title: "공원 산책"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/172928"
level: 1
tags: [시뮬레이션, 구현, simulation, implementation]
signature: "int[] solution(String[] park, String[] routes)"
bounds:
  park:
    length: [3, 50]
    items: {length: [3, 50]}
    rectangular: true
    letters: SOX
    once: S
  routes: {length: [1, 50], pattern: "[NSWE] [1-9]"}
