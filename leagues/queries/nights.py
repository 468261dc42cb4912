"""When a season's rounds can be played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import dropwhile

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
    return (each for each in times if each >= earliest and each not in taken)


def new_times(season: Season, since: date | None = None) -> dict[Round, datetime]:
    """Where its settings now put the rounds that are still to be played, in order. Those before `since` stay."""
    rounds = list(season.calendar.order_by("starts_at", "number"))
    playoff = any(each.is_playoff for each in rounds)
    opening = instant(datetime.combine(since, time.min), season.league.zone) if since else None
    staying, moving = _parted(season, [each for each in rounds if each.is_playoff == playoff], opening)
    if not moving or season.is_finished:
        return {}
    first = moving[0]
    # A round that was brought forward by hand has left its place to the others.
    anchor = max(first.starts_at, first.planned_at)
    leading = [each for each in staying if not each.starts_at < anchor < each.planned_at]
    earliest = min(timezone.now(), first.starts_at)
    times = next_times(season, leading, playoff=playoff, earliest=max(earliest, opening or earliest))
    return dict(zip(moving, times, strict=False))


def _parted(season: Season, rounds: Sequence[Round], opening: datetime | None) -> tuple[list[Round], list[Round]]:
    """Those that stay, and those that move. Once one moves so do all that follow, unless they have taken place."""
    now, skipped = timezone.now(), season.nights.skipped
    begun = set(season.matches.begun().order_by().values_list("round", flat=True).distinct())
    waiting = set(season.matches.awaiting_play().order_by().values_list("round", flat=True).distinct())
    staying, moving = list[Round](), list[Round]()
    for each in rounds:
        is_past, has_begun = each.starts_at < now, each.called or each.pk in begun
        if each.night in skipped and (each.pk in waiting or each.pk not in begun):
            stays = False
        elif moving:
            stays = is_past and has_begun
        else:
            stays = is_past or has_begun or bool(opening and each.starts_at < opening)
        (staying if stays else moving).append(each)
    return staying, moving


def open_rounds(season: Season) -> list[Round]:
    """Those that are still to come, after any that have begun."""
    rounds, begun = list(season.calendar.all()), set(season.matches.begun().values_list("round", flat=True))
    later = dropwhile(lambda each: each.pk in begun or each.called, rounds)
    now = timezone.now()
    return [each for each in later if not each.called and (each.starts_at > now or not season.days_between_rounds)]
