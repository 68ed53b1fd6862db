"""The most songs, each with the longest score, of which only the start is played."""

import json
import random

random.seed(1)
NOTES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
tunes = [random.choices(NOTES, k=1439) for _ in range(100)]
musicinfos = []
for at, tune in enumerate(tunes):
    clock = [f"{t // 60:02}:{t % 60:02}" for t in (14 * at, 14 * at + 14)]
    musicinfos.append(",".join([*clock, f"SONG{at}".ljust(64, "X"), "".join(tune)]))
print(json.dumps("".join(tunes[77][4:14])))
print(json.dumps(musicinfos))
