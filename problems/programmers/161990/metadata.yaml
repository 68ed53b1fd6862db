title: "바탕화면 정리"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/161990"
level: 1
tags: [구현, 배열, implementation, array]
signature: "int[] solution(String[] wallpaper)"
bounds:
  wallpaper:
    length: [1, 50]
    items: {length: [1, 50]}
    rectangular: true
    letters: ".#"
    where: 'count(wallpaper, "#") > 0'
