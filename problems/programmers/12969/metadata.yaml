title: "직사각형 별찍기"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/12969"
level: 1
tags: [구현, 입출력, implementation]
timeLimitMs: 10000
memoryLimitMb: 1024
