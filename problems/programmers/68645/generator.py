"""Every size up to 50, in turn."""

import sys

print(int(sys.argv[1]) % 50 + 1)
