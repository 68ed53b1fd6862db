import json
import sys

_, musicinfos = map(json.loads, sys.stdin)
if not all(info.isprintable() for info in musicinfos):
    sys.exit("a title may hold only printable characters")
