title: "성격 유형 검사하기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/118666"
level: 1
tags: [구현, 해시, 카카오, implementation, hash, kakao]
signature: "String solution(String[] survey, int[] choices)"
bounds:
  survey: {length: [1, 1000], choices: [RT, TR, FC, CF, MJ, JM, AN, NA]}
  choices: {length: survey, values: [1, 7]}
