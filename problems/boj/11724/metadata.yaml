title: "연결 요소의 개수"
externalLink: "https://www.acmicpc.net/problem/11724"
timeLimitMs: 3000
memoryLimitMb: 512
tags: [dfs, bfs, 그래프, graph]
