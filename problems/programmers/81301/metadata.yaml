title: "숫자 문자열과 영단어"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/81301"
level: 1
tags: [문자열, 카카오, string, kakao]
signature: "int solution(String s)"
bounds:
  s:
    pattern: "([1-9]|one|two|three|four|five|six|seven|eight|nine)([0-9]|zero|one|two|three|four|five|six|seven|eight|nine){0,9}"
  try: [] # the generator keeps the number within its bound
