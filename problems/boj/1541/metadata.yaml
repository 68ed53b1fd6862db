title: "잃어버린 괄호"
externalLink: "https://www.acmicpc.net/problem/1541"
timeLimitMs: 2000
memoryLimitMb: 128
tags: [그리디, greedy]
