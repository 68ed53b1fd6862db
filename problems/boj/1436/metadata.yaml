title: "영화감독 숌"
externalLink: "https://www.acmicpc.net/problem/1436"
timeLimitMs: 2000
memoryLimitMb: 128
tags: [완전탐색, brute-force]
