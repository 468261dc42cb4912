"""Making rounds and matches, and canceling matches."""

import itertools
from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common import bulk
from leagues.competition.results import Pairing
from leagues.events import announce, kinds, record_each
from leagues.events.kind import Kind
from leagues.models import Match, Member, Round, Season
from leagues.queries.teams import Pair
from leagues.services.live_games import drop_table
from leagues.services.timing import set_time


def new_match(season: Season, round_: Round, pairing: Pairing, pairs: Mapping[int, Pair]) -> Match:
    (home, (north, south)), (_, (east, west)) = pairs[pairing.home], pairs[pairing.away]
    match = Match(
        season=season,
        round=round_,
        division=home.division or 1,
        label=round_.name,
        best_of=season.games_per_match or season.best_of,
        plays_every_game=season.games_per_match is not None,
        home_id=home.pk,
        away_id=pairing.away,
        north_id=north,
        south_id=south,
        east_id=east,
        west_id=west,
    )
    set_time(match, round_.starts_at)
    return match


def save_matches(season: Season, matches: Sequence[Match]) -> None:
    number_tables(season, matches)
    bulk.insert(matches)


def save_and_announce(season: Season, matches: Sequence[Match], how: Kind | None = kinds.MATCH_MADE) -> None:
    """Save matches that are made during a season. With no `how`, it is for the caller to tell their players."""
    now = timezone.now()
    for match in matches:
        # Nobody is a no-show for a time that had passed before they knew their opponents.
        match.had_notice = match.starts_at > now or match.round.number == 1
    save_matches(season, matches)
    if how and season.is_online:
        # One that is due already is about to be called, which is notice enough.
        announce(how, [match for match in matches if match.starts_at > now or not season.runs_itself])


def cancel_matches(
    matches: Sequence[Match], why: Kind | None = kinds.MATCH_CANCELED, actor: Member | None = None
) -> None:
    """The one way to remove matches. It refuses if any has begun, closes their tables and tells their players.

    With no `why`, it is for the caller to tell them.
    """
    if not matches:
        return
    if begun := Match.objects.filter(pk__in=[match.pk for match in matches]).begun().first():
        raise ValidationError(
            f"That would remove {begun} ({begun.label}), which has begun. Rule that match to be replayed first."
        )
    if why:
        record_each(why, matches, actor)
    for match in matches:
        drop_table(match)
    Match.objects.filter(pk__in=[match.pk for match in matches]).delete()


def number_tables(season: Season, matches: Sequence[Match]) -> None:
    """Give each match the lowest table that is free in its round."""
    if season.is_online:
        return
    rounds = {match.round_id for match in matches}
    taken = set(Match._base_manager.filter(round__in=rounds).order_by().values_list("round", "table_number"))
    numbers = {round_: itertools.count(1) for round_ in rounds}
    for match in matches:
        match.table_number = next(number for number in numbers[match.round_id] if (match.round_id, number) not in taken)
