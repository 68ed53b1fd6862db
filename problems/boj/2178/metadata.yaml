title: "미로 탐색"
externalLink: "https://www.acmicpc.net/problem/2178"
timeLimitMs: 1000
memoryLimitMb: 192
