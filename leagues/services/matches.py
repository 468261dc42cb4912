"""Making rounds and matches, and canceling matches."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from django.core.exceptions import ValidationError
from django.utils import timezone

from leagues.competition.clock import round_times
from leagues.competition.results import Pairing
from leagues.events import kinds, record_each
from leagues.models import Match, Round, Season, Team
from leagues.services.live_games import drop_table
from leagues.services.timing import set_time


def make_rounds(
    season: Season, count: int, first: datetime, days_between: int, *, playoff: bool, last_names: Sequence[str] = ()
) -> list[Round]:
    """`last_names` are for the last round, the one before it, and so on."""
    names = dict(zip(range(count, 0, -1), last_names, strict=False))
    before = season.calendar.count()
    return Round.objects.bulk_create(
        Round(
            season=season,
            number=before + number,
            name=names.get(number, f"Playoff round {number}" if playoff else f"Round {number}"),
            starts_at=time,
            is_playoff=playoff,
        )
        for number, time in enumerate(round_times(first, days_between, count, season.league.zone), 1)
    )


def new_match(season: Season, round_: Round, pairing: Pairing, teams: Mapping[int, Team]) -> Match:
    home, away = teams[pairing.home], teams[pairing.away]
    match = Match(
        season=season,
        round=round_,
        division=home.division or 1,
        label=round_.name,
        best_of=season.best_of,
        home=home,
        away=away,
    )
    match.north, match.south = home.members
    match.east, match.west = away.members
    set_time(match, round_.starts_at)
    return match


def save_matches(season: Season, matches: Sequence[Match]) -> None:
    if not season.is_online:
        _number_tables(season, matches)
    Match.objects.bulk_create(matches)


def save_and_announce(season: Season, matches: Sequence[Match]) -> None:
    """Save matches that earlier results have brought about."""
    now = timezone.now()
    for match in matches:
        # Nobody is a no-show for a time that had passed before they knew their opponents.
        match.had_notice = match.starts_at > now or match.round.number == 1
    save_matches(season, matches)
    if season.is_online:
        record_each(kinds.MATCH_MADE, matches)


def cancel_matches(matches: Sequence[Match]) -> None:
    """The one way to remove matches. It refuses if any has begun, closes their tables and tells their players."""
    if begun := next((match for match in matches if match.has_begun), None):
        raise ValidationError(
            f"That would remove {begun} ({begun.label}), which has begun. Rule that match to be replayed first."
        )
    record_each(kinds.MATCH_CANCELED, matches)
    for match in matches:
        drop_table(match)
    Match.objects.filter(pk__in=[match.pk for match in matches]).delete()


def _number_tables(season: Season, matches: Sequence[Match]) -> None:
    """Give each match the lowest table that is free in its round."""
    taken = set(season.matches.values_list("round", "table_number"))
    for match in matches:
        match.table_number = 1
        while (match.round_id, match.table_number) in taken:
            match.table_number += 1
        taken.add((match.round_id, match.table_number))
