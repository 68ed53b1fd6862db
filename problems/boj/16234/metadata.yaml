title: "인구 이동"
externalLink: "https://www.acmicpc.net/problem/16234"
timeLimitMs: 2000
memoryLimitMb: 512
tags: [시뮬레이션, bfs, simulation]
