"""How often one person may ask."""

from collections import OrderedDict

MOST, SECONDS = 20, 10
MOST_PEOPLE = 5000  # past this the least recent are forgotten early, which only errs toward serving them


class Limiter:
    def __init__(self) -> None:
        self._times: OrderedDict[int, tuple[float, ...]] = OrderedDict()  # least recent first

    def __len__(self) -> int:
        return len(self._times)

    def wait(self, person: int, now: float) -> float:
        """The seconds until this person may ask again. If that is 0, this request is counted."""
        recent = tuple(time for time in self._times.pop(person, ()) if time > now - SECONDS)
        refused = len(recent) >= MOST
        self._times[person] = recent if refused else (*recent, now)
        while len(self._times) > MOST_PEOPLE or next(iter(self._times.values()))[-1] <= now - SECONDS:
            self._times.popitem(last=False)
        return recent[0] + SECONDS - now if refused else 0
