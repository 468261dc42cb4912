"""Teams with their players."""

from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from leagues.models import Season, Team, TeamPlayer


def with_players(teams: QuerySet[Team]) -> QuerySet[Team]:
    return teams.prefetch_related(Prefetch("players", TeamPlayer.objects.select_related("member__user")))


class Pair(NamedTuple):
    team: Team
    players: list[int]
    """Their members' ids."""


def pairs_by_id(teams: QuerySet[Team]) -> dict[int, Pair]:
    """Several times quicker than `with_players`, for use while a season is locked."""
    pairs = {team.pk: Pair(team, []) for team in teams}
    for team, member in TeamPlayer.objects.filter(team__in=teams.values("pk")).values_list("team", "member"):
        pairs[team].players.append(member)
    return pairs


def withdrawn_ids(season: Season) -> set[int]:
    return set(season.teams.filter(status=Team.Status.WITHDRAWN).values_list("id", flat=True))


def free_places(season: Season) -> int | None:
    """None if it has no cap."""
    if season.max_teams is None:
        return None
    return max(0, season.max_teams - season.teams.filter(status=Team.Status.ACTIVE).count())


def waiting_places(season: int) -> dict[int, int]:
    """Each waiting team's place in line, from 1."""
    ids = Team.objects.filter(season=season).waiting().values_list("pk", flat=True)
    return {team: place for place, team in enumerate(ids, 1)}
