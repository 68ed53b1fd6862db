title: "N과 M (1)"
externalLink: "https://www.acmicpc.net/problem/15649"
timeLimitMs: 1000
memoryLimitMb: 512
tags: [백트래킹, backtracking]
