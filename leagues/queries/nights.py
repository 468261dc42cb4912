"""When a season's rounds can be played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from leagues.competition.clock import instant, wall_time
from leagues.competition.nights import Nights
from leagues.models import Round, Season


def playoff_nights(season: Season) -> Nights:
    """They keep the season's skipped dates, and its start times too if they begin at one of them."""
    regular = season.nights
    if season.playoffs_begin:
        first = datetime.fromisoformat(season.playoffs_begin)
    else:
        first = wall_time(season.calendar.filter(is_playoff=True)[0].planned_at, season.league.zone)
    days = regular.days_between if season.days_between_playoffs is None else season.days_between_playoffs
    if not days:
        return Nights(next(replace(regular, first=first, times=()).slots()), 0)
    return Nights(first, days, regular.times if first.time() in regular.times else (), regular.skipped)


def next_times(
    season: Season, rounds: Sequence[Round], *, playoff: bool = False, earliest: datetime | None = None
) -> Iterator[datetime]:
    """The times for rounds that follow these. None is before `earliest`, or by default now, unless no round leads."""
    nights, zone = playoff_nights(season) if playoff else season.nights, season.league.zone
    times = (instant(slot, zone) for slot in nights.slots([wall_time(each.planned_at, zone) for each in rounds]))
    if not nights.days_between or not (rounds or earliest):
        return times
    earliest, taken = earliest or timezone.now(), {each.starts_at for each in rounds}
    return (time for time in times if time >= earliest and time not in taken)
