title: "방문 길이"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/49994"
level: 2
tags: [구현, 시뮬레이션, 해시, implementation, simulation, hash]
signature: "int solution(String dirs)"
bounds:
  dirs: {length: [1, 500], letters: UDRL}
