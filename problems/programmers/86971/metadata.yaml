title: "전력망을 둘로 나누기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/86971"
level: 2
tags: [완전탐색, 트리, brute force, tree]
signature: "int solution(int n, int[][] wires)"
bounds:
  n: {values: [2, 100]}
  wires:
    length: n - 1
    values: [1, n]
    items: {length: 2, sorted: true}
    graph: tree
