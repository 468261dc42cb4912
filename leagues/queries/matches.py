"""Finding matches, and who may sit in them."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.users import Visitor
from leagues.access import memberships
from leagues.competition.results import End
from leagues.models import Bye, Match, Member, Round, Season, Team, TeamPlayer
from leagues.models.match import MatchQuerySet


class Fixtures(NamedTuple):
    round: Round
    matches: list[Match]
    resting: list[Team]


def matches_of(user: Visitor) -> MatchQuerySet:
    """Those in which the user has a seat, soonest first."""
    return Match.objects.seating(memberships(user)).order_by("starts_at", "id")


def team_ids_of(user: Visitor, season: Season) -> set[int]:
    return set(season.players.filter(member__in=memberships(user)).values_list("team", flat=True))


def current_round(season: Season) -> Round | None:
    """The first with a match still to be decided, or else the last that was played."""
    matches = season.matches.select_related("round")
    match = matches.undecided().first() or matches.last()
    return match.round if match else None


def fixtures(season: Season, matches: MatchQuerySet) -> list[Fixtures]:
    """`matches`, which are whole rounds, by round."""
    teams = [] if season.is_knockout else list(season.teams.filter(voided=False))
    byes = set(Bye.objects.filter(round__season=season).values_list("round", "team"))

    def resting(round_: Round, within: list[Match]) -> list[Team]:
        if season.is_swiss or round_.is_playoff:
            return [team for team in teams if (round_.pk, team.pk) in byes]
        playing = {team for match in within for team in (match.home_id, match.away_id)}
        divisions = {match.division for match in within}
        return [team for team in teams if team.is_active and team.division in divisions and team.pk not in playing]

    rounds = [(round_, list(within)) for round_, within in groupby(matches.for_listing(), attrgetter("round"))]
    return [Fixtures(round_, within, resting(round_, within)) for round_, within in rounds]


def eligible_substitutes(match: Match, ends: Sequence[End]) -> QuerySet[Member]:
    """Members who play for no other team in the division, and the resting players of the teams at `ends`."""
    season = match.season
    rivals = TeamPlayer.objects.filter(season=season, committed=True, team__division=match.division)
    rivals = rivals.exclude(team__in=[match.team(end) for end in ends])
    members = season.league.members.filter(status=Member.Status.ACTIVE).exclude(pk__in=rivals.values("member"))
    own = Q(pk__in=TeamPlayer.objects.filter(team__in=[match.team(end) for end in ends]).values("member"))
    people = Q(user__isnull=False) if season.is_online else Q(bot="")
    return members.filter(people | own).exclude(pk__in=[member.pk for member in match.line_up.values()])


def free_members(season: Season) -> list[Member]:
    """The people who could still join one of its teams."""
    taken = season.players.filter(committed=True).values("member")
    members = season.league.members.filter(status=Member.Status.ACTIVE, bot="").exclude(pk__in=taken)
    return sorted(members, key=lambda member: member.name.casefold())
