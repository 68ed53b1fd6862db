title: "폰켓몬"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/1845"
level: 1
tags: [해시, hash]
signature: "int solution(int[] nums)"
bounds:
  nums: {length: [2, 10_000], values: [1, 200_000], where: len(nums) % 2 == 0}
