"""Early titles, which include the runs from 6660 and from 66600 and both their ends."""

import sys

places = [*range(1, 66), 100, *range(119, 123), 170, *range(219, 223)]
print(places[(int(sys.argv[1]) - 1) % len(places)])
