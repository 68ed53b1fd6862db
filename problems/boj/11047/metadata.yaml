title: "동전 0"
externalLink: "https://www.acmicpc.net/problem/11047"
timeLimitMs: 1000
memoryLimitMb: 256
tags: [그리디, greedy]
