title: "평범한 배낭"
externalLink: "https://www.acmicpc.net/problem/12865"
timeLimitMs: 2000
memoryLimitMb: 512
tags: [동적계획법, dp]
