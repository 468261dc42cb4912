"""The nights on which a season is played, and the places that they have for rounds. All times are wall times."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count, pairwise, repeat


@dataclass(frozen=True)
class Nights:
    """Nights `days_between` apart, with a round at each of `times`. With 0 days, all rounds have the one time."""

    first: datetime
    days_between: int
    times: Sequence[time] = ()
    """In order. With none, it is the time of `first`."""
    skipped: Collection[date] = ()

    @property
    def shortest_gap(self) -> timedelta:
        """Between one round and the next."""
        starts = [datetime.combine(date.min, each) for each in self.times]
        return min((late - early for early, late in pairwise(starts)), default=timedelta(days=self.days_between))

    def dates(self) -> Iterator[date]:
        """With those that are skipped."""
        return (self.first.date() + timedelta(days=self.days_between * n) for n in count())

    def slots(self, used: Collection[datetime] = ()) -> Iterator[datetime]:
        """The time of each round that can follow those at `used`, without end.

        A night has had its share of rounds even if they were at other times than it has now.
        """
        if not self.days_between:
            return repeat(self.first)
        last = max(used, default=self.first - timedelta(days=1))
        that_night = sum(each.date() == last.date() for each in used)
        times = self.times or [self.first.time()]
        every = (
            datetime.combine(night, start)
            for night in self.dates()
            if night not in self.skipped
            for start in times[that_night if night == last.date() else 0 :]
        )
        return (slot for slot in every if slot > last and slot >= self.first)
