"""A season's cap on entries, and the waiting list behind it. Call these with the season locked."""

from collections.abc import Sequence

from django.db.models import Max

from leagues.events import announce, kinds
from leagues.events.kind import Kind
from leagues.models import Member, Season, Team
from leagues.queries.teams import free_places


def hold_back(season: Season, teams: Sequence[Team]) -> None:
    """Of teams that are about to be stored as entered, put those for whom there is no place on the waiting list."""
    if (free := free_places(season)) is not None:
        last = season.teams.aggregate(last=Max("waiting_order"))["last"] or 0
        for order, team in enumerate([team for team in teams if team.is_active][free:], last + 1):
            team.status, team.waiting_order = Team.Status.WAITING, order


def announce_entries(kind: Kind, teams: Sequence[Team], actor: Member | None = None) -> None:
    """`kind` is for those that got a place. The rest hear that they are waiting."""
    announce(kind, [team for team in teams if not team.is_waiting], actor)
    announce(kinds.TEAM_WAITING, [team for team in teams if team.is_waiting], actor)


def move_up(season: Season) -> None:
    """Give an open season's free places to the first teams on the list. After the start, an organizer decides."""
    if teams := list(season.teams.waiting()[: free_places(season)]):
        season.teams.filter(pk__in=[team.pk for team in teams]).update(status=Team.Status.ACTIVE, waiting_order=None)
        announce(kinds.TEAM_MOVED_UP, teams)
