import json

print(json.dumps(["SE" + "O" * 98] + ["O" * 100] * 98 + ["O" * 99 + "L"]))
