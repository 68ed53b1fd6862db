title: "푸드 파이트 대회"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/134240"
level: 1
tags: [문자열, 구현, string, implementation]
signature: "String solution(int[] food)"
bounds:
  food:
    length: [2, 9]
    values: [1, 1000]
    # The first is the water, and each player gets something to eat.
    where: food[0] == 1 and max(food) > 1
