"""How often one person may ask."""

from collections import OrderedDict

MOST, SECONDS = 20, 10
# Past this the least recent are forgotten early, which only errs toward serving them.
MOST_PEOPLE = 5000


class Limiter:
    def __init__(self) -> None:
        # Least recent first.
        self._times: OrderedDict[int, tuple[float, ...]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._times)

    def wait(self, person: int, now: float) -> float:
        """The seconds until this person may ask again. At 0, this request counts."""
        recent = tuple(
            time for time in self._times.pop(person, ()) if time > now - SECONDS
        )
        refused = len(recent) >= MOST
        self._times[person] = recent if refused else (*recent, now)
        self._forget(now)
        return recent[0] + SECONDS - now if refused else 0

    def _forget(self, now: float) -> None:
        def least_recent() -> float:
            return next(iter(self._times.values()))[-1]

        while len(self._times) > MOST_PEOPLE or least_recent() <= now - SECONDS:
            self._times.popitem(last=False)
