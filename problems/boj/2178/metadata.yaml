title: "미로 탐색"
externalLink: "https://www.acmicpc.net/problem/2178"
timeLimitMs: 1000
memoryLimitMb: 192
tags: [너비우선탐색, bfs, 그래프, graph]
