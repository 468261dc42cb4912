"""What a team is called when nobody has named it: after its players, for as long as nobody does."""

from collections.abc import Container, Sequence
from itertools import count

from games.common.text import looks
from leagues import limits, steps
from leagues.models import Member, Season, Team, new_token
from leagues.models.mentions import JOINER
from leagues.services.locks import lock_season
from leagues.services.timing import update_calendars

SEASONS_A_STEP = 16


def name_after(players: Sequence[Member], taken: Container[str]) -> str:
    """Such as "Ann Lee & Bob Ray". `taken` holds the `looks` of the season's other teams' names."""
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (_joined([player.name for player in players], ending) for ending in endings)
    return next(name for name in names if looks(name) not in taken)


def _joined(names: Sequence[str], ending: str) -> str:
    if len(names) == 1:
        return _shortened(names[0], limits.NAME_LENGTH - len(ending)) + ending
    first, second = names
    room = limits.NAME_LENGTH - len(JOINER) - len(ending)
    first = _shortened(first, max(room // 2, room - len(second)))
    return f"{first}{JOINER}{_shortened(second, room - len(first))}{ending}"


def _shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


def names_taken(season: Season, *, besides: Team | None = None) -> set[str]:
    teams = season.teams.exclude(pk=besides.pk) if besides else season.teams.all()
    return {looks(name) for name in teams.values_list("name", flat=True)}


def follow_players(team: Team) -> None:
    """After a change of its players, or of their names. Its season must be locked."""
    if team.named_after_players:
        players = [place.member for place in team.players.select_related("member")]
        name = name_after(players, names_taken(team.season, besides=team))
        if name != team.name:
            team.name = name
            team.save(update_fields=["name"])
            update_calendars(team.season.league, team.season.matches.of_team(team))


def follow_member(member: Member) -> None:
    """After a change of their name, in every season, finished or not. Their league must be locked."""
    teams = Team.objects.filter(players__member=member, named_after_players=True)
    seasons = list(teams.order_by("-season").values_list("season", flat=True).distinct())
    steps.in_batches(member.league_id, follow_member_in, seasons, SEASONS_A_STEP, member.pk)


@steps.step
def follow_member_in(seasons: Sequence[int], member: int) -> None:
    """A club's regular has a team for each of hundreds of nights."""
    teams = Team.objects.filter(players__member=member, named_after_players=True)
    for season in Season.objects.filter(pk__in=seasons).order_by("pk"):
        with lock_season(season):
            for team in teams.filter(season=season):
                team.season = season
                follow_players(team)
            season.version = new_token()
            season.save()
