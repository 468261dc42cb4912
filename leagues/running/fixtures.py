"""Making rounds and the matches in them."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from leagues.competition.clock import round_times
from leagues.competition.results import Pairing
from leagues.models import Match, Round, Season, Team, TeamPlayer
from leagues.running.news import Kind, News, tell
from leagues.running.timing import set_time


def with_players(teams: QuerySet[Team]) -> QuerySet[Team]:
    return teams.prefetch_related(Prefetch("players", TeamPlayer.objects.select_related("member__user")))


def teams_by_id(season: Season) -> dict[int, Team]:
    return {team.pk: team for team in with_players(season.teams.all())}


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
        tell(season.league, *(_announcement(match) for match in matches))


def _announcement(match: Match) -> News:
    readers = match.line_up.values()
    text = f"{match.label} of {match.season} is set for"
    return News(readers, Kind.SCHEDULE, f"Your next match: {match}", text, match.get_absolute_url(), [match.starts_at])


def _number_tables(season: Season, matches: Sequence[Match]) -> None:
    """Give each match the lowest table that is free in its round."""
    taken = set(season.matches.values_list("round", "table_number"))
    for match in matches:
        match.table_number = 1
        while (match.round_id, match.table_number) in taken:
            match.table_number += 1
        taken.add((match.round_id, match.table_number))
