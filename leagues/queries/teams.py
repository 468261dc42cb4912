"""Teams with their players."""

from django.db.models import Prefetch, QuerySet

from leagues.models import Season, Team, TeamPlayer


def with_players(teams: QuerySet[Team]) -> QuerySet[Team]:
    return teams.prefetch_related(Prefetch("players", TeamPlayer.objects.select_related("member__user")))


def teams_by_id(season: Season) -> dict[int, Team]:
    return {team.pk: team for team in with_players(season.teams.all())}


def withdrawn_ids(season: Season) -> set[int]:
    return set(season.teams.filter(status=Team.Status.WITHDRAWN).values_list("id", flat=True))
