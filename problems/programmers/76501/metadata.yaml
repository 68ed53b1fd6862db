title: "음양 더하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/76501"
level: 1
tags: [구현, 배열, implementation, array]
signature: "int solution(int[] absolutes, boolean[] signs)"
bounds:
  absolutes: {length: [1, 1000], values: [1, 1000]}
  signs: {length: absolutes}
