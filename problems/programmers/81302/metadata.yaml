title: "거리두기 확인하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/81302"
level: 2
tags: [구현, 너비우선탐색, 카카오, implementation, bfs, kakao]
signature: "int[] solution(String[][] places)"
bounds:
  places: {length: 5, letters: POX, items: {length: 5, items: {length: 5}}}
