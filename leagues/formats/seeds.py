"""What the organizer is offered to confirm before a draw."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from leagues.competition.clock import wall_time
from leagues.competition.divisions import place_teams
from leagues.competition.pools import deal_pools
from leagues.models import Season, Team
from leagues.queries.nights import next_times

from .registry import format_of


def proposed_seeds(teams: Iterable[Team]) -> dict[int, int]:
    """Last season's order, then the order of entry."""
    order = sorted(teams, key=lambda team: (team.seed is None, team.seed, team.pk))
    return {team.pk: seed for seed, team in enumerate(order, 1)}


def proposed_divisions(season: Season, order: Sequence[Team]) -> dict[int, int]:
    return (deal_pools if season.pools else place_teams)({team.pk: team.division for team in order}, season.divisions)


def proposed_playoff_seeds(season: Season) -> dict[int, int]:
    """Each remaining team's rank in its division."""
    active = set(season.teams.filter(status=Team.Status.ACTIVE).values_list("id", flat=True))
    divisions = format_of(season).compute_standings().values()
    return {row.team: row.rank for rows in divisions for row in rows if row.team in active}


def playoff_qualifiers(season: Season) -> list[tuple[int, int]]:
    """The part of the standings that the playoff seeds came from."""
    seeded = {team for bracket in season.brackets.all() for team in bracket.seeds}
    rows = [row for division in format_of(season).compute_standings().values() for row in division]
    return [(row.team, row.rank) for row in rows if row.team in seeded or row.rank <= season.playoff_teams]


def proposed_playoff_start(season: Season) -> datetime:
    """The season's next date that is still to come, as wall time."""
    zone, now = season.league.zone, timezone.now().replace(second=0, microsecond=0)
    if not season.days_between_rounds:
        return wall_time(now + timedelta(minutes=15 if season.is_online and not season.runs_itself else 0), zone)
    rounds = list(season.calendar.all())
    return wall_time(next(next_times(season, rounds, earliest=max(now, *(each.starts_at for each in rounds)))), zone)
