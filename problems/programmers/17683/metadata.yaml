title: "[3차] 방금그곡"
externalLink: "https://school.programmers.co.kr/learn/courses/30/lessons/17683"
level: 2
tags: [문자열, 구현, 카카오, string, implementation, kakao]
signature: "String solution(String m, String[] musicinfos)"
bounds:
  m: {pattern: "([CDFGA]#?|E|B){1,1439}"}
  musicinfos:
    length: [1, 100]
    items:
      split: ","
      columns:
        start: {pattern: "<00..23>:<00..59>"}
        end: {pattern: "<00..23>:<00..59>"}
        title: {length: [1, 64]}
        notes: {pattern: "([CDFGA]#?|E|B){1,1439}"}
      # The statement leaves open how long a song plays if it ends at 00:00.
      where: start < end
  try: [] # a random melody is almost never in a song
