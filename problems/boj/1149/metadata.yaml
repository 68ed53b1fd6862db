title: "RGB거리"
externalLink: "https://www.acmicpc.net/problem/1149"
timeLimitMs: 500
memoryLimitMb: 128
tags: [동적계획법, dp]
