"""Round times, kept on the league's wall clock through changes to and from summer time."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo


def instant(wall_time: datetime, zone: tzinfo) -> datetime:
    """The moment a wall clock shows `wall_time`, in UTC.

    A time that happens twice is the first; a skipped one falls as late as the clocks jumped.
    """
    return wall_time.replace(tzinfo=zone, fold=0).astimezone(UTC)


def round_times(first: datetime, days_between: int, count: int, zone: ZoneInfo) -> list[datetime]:
    """When each of `count` rounds begins, given the wall time of the first."""
    return [instant(first + timedelta(days=days_between * n), zone) for n in range(count)]


def wall_time(moment: datetime, zone: tzinfo) -> datetime:
    return moment.astimezone(zone).replace(tzinfo=None)
