title: "베스트앨범"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/42579"
level: 3
tags: [해시, 정렬, hash, sorting]
signature: "int[] solution(String[] genres, int[] plays)"
bounds:
  # The statement bounds neither a name nor a count. With these, any total fits an int.
  genres: {length: [1, 10_000], letters: a-zA-Z, items: {length: [1, 20]}}
  plays: {length: genres, values: [1, 100_000]}
  try: [] # random names seldom repeat, and so make too many genres
