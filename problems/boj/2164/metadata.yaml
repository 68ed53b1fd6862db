title: "카드2"
externalLink: "https://www.acmicpc.net/problem/2164"
timeLimitMs: 2000
memoryLimitMb: 128
tags: [큐, queue]
