"""Moving a running season's rounds to where its calendar now has them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.db.models import F

from games.common import bulk
from leagues import steps
from leagues.competition.clock import wall_time
from leagues.competition.nights import Nights
from leagues.events import kinds, record
from leagues.events.consequences import note_warnings
from leagues.models import Match, Member, Round, Season
from leagues.queries.clashes import in_the_past, in_two_places, length_of
from leagues.queries.nights import new_times
from leagues.services.locks import lock_season
from leagues.services.timing import move_all

TEAMS_A_STEP = 512
MOST_ROUNDS_A_STEP = 24


def follow_calendar(season: Season, before: Nights, organiser: Member) -> None:
    """After a change to its settings. If only skipped dates changed, what comes before the first of them stays."""
    now = season.nights
    if now != before:
        only_dates = replace(before, skipped=now.skipped) == now
        if moved := lay_out_again(season, min({*now.skipped} ^ {*before.skipped}) if only_dates else None):
            record(kinds.CALENDAR_CHANGED, season, organiser, **moves_in_figures(season, moved))


def lay_out_again(season: Season, since: date | None = None) -> list[Round]:
    """Gives the rounds that moved, soonest first. A match that has a time of its own keeps it."""
    times = new_times(season, since)
    moves = {each: (each.starts_at, time) for each, time in times.items() if time != each.starts_at}
    note_warnings(_warnings(season, {each: times[each] for each in moves}))
    for each, time in times.items():
        each.starts_at, each.moved_from, each.called = time, None, False
    bulk.update(list(times), "starts_at", "moved_from", "called")
    # Each goes to a time that is already vacated, so that no substitute seems to be in two places on the way.
    later = [(each.pk, old, new) for each, (old, new) in reversed(moves.items()) if new > old]
    sooner = [(each.pk, old, new) for each, (old, new) in moves.items() if new < old]
    work = [(pk, old.isoformat(), new.isoformat()) for pk, old, new in later + sooner]
    rounds_a_step = min(MOST_ROUNDS_A_STEP, max(1, TEAMS_A_STEP // season.teams.entered().count()))
    steps.in_batches(season.league_id, move_with_rounds, work, rounds_a_step, season.pk)
    return list(moves)


def moves_in_figures(season: Season, moved: Sequence[Round]) -> dict[str, Any]:
    last = season.calendar.latest("starts_at")
    return {"first": moved[0].name, "first_at": moved[0].starts_at, "ends_at": last.starts_at}


@steps.step
def move_with_rounds(moves: Sequence[tuple[int, str, str]], season_id: int) -> None:
    """Each move is a round, its old time and its new one."""
    if season := Season.objects.filter(pk=season_id).first():
        with lock_season(season):
            for round_, old, new in moves:
                matches = season.matches.awaiting_play().filter(round=round_, starts_at=datetime.fromisoformat(old))
                move_all(season, matches, datetime.fromisoformat(new))


def _warnings(season: Season, times: Mapping[Round, datetime]) -> Iterator[str]:
    if times:
        first = min(times, key=times.__getitem__)
        yield from (f"{first} will be in the past." for _ in in_the_past(times[first]))
    waiting = season.matches.awaiting_play().for_listing()
    for match in waiting.exclude(starts_at=F("round__starts_at")):
        if wall_time(match.starts_at, season.league.zone).date() in season.nights.skipped:
            yield f"{match} keeps the time that it was given, on a date with no play. Move it yourself."
        if near := _overlapping(match, times):
            others = waiting.filter(round__in=near, starts_at=F("round__starts_at"))
            yield from in_two_places({match.home_id, match.away_id}, list(others))


def _overlapping(match: Match, times: Mapping[Round, datetime]) -> list[Round]:
    length = length_of(match)
    return [each for each, time in times.items() if abs(time - match.starts_at) < length]
