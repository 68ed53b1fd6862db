import json

elements = [str(100_000 - at) for at in range(500)]
sets = [",".join(elements[:n]) for n in range(500, 0, -1)]
print(json.dumps("{{" + "},{".join(sets) + "}}"))
