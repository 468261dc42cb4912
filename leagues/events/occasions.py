"""What an event is about: the subjects and figures that it stores, and the people who can be told of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain
from typing import Any

from leagues.competition.results import ENDS, End, other_end
from leagues.models import League, Match, Member, Round, Season, Team, TeamPlayer
from leagues.models.match import SEAT_FIELDS

About = League | Member | Season | Round | Team | Match


class Audience(StrEnum):
    MEMBER = auto()
    """The one whom it is about. Only they can be told while out of the league."""
    TEAM = auto()
    BOTH_TEAMS = auto()
    """A match's: their own players, and any substitutes."""
    OPPONENTS = auto()
    """Those of the team at the occasion's `end`. With no end, both teams."""
    SEASON = auto()
    """The players of its teams, apart from those who are `WAITING`."""
    WAITING = auto()
    """The players on the season's waiting list."""
    CHECKED_IN = auto()
    """Those who have checked in for the season themselves."""
    SUBSTITUTES = auto()
    """Whoever has a seat in one of the season's matches that are still to be played."""
    LEAGUE = auto()
    ORGANISERS = auto()


class Occasion:
    def __init__(self, about: About, actor: Member | None, member: Member | None, end: End | None) -> None:
        self.about, self.actor, self.end = about, actor, end
        self.member = about if isinstance(about, Member) else member
        self.match = about if isinstance(about, Match) else None
        self.team = about if isinstance(about, Team) else self.match.team(end) if self.match and end else None
        if isinstance(about, League | Member):
            self.season, self.league = None, about if isinstance(about, League) else about.league
        else:
            season = about if isinstance(about, Season) else about.season
            self.season, self.league = season, season.league

    @property
    def night(self) -> Season | None:
        return self.season if self.season and self.season.night else None

    @property
    def subjects(self) -> dict[str, int]:
        rows = {"season": self.season, "team": self.team, "member": self.member, "actor": self.actor}
        return {name: row.pk for name, row in (rows | {str(self.about._meta.model_name): self.about}).items() if row}

    @property
    def figures(self) -> dict[str, Any]:
        """No player's name is among them, except in a team's, which `mentioning` takes out."""
        named: dict[str, object] = {"league": self.league, "season": self.season, "team": self.team}
        times = {}
        if isinstance(self.about, Round | Match):
            named["round"] = self.about.label if isinstance(self.about, Match) else self.about
            times["starts_at"] = self.about.starts_at
        if self.match:
            named["match"] = self.match
        if self.match and self.end:
            named |= {"team": self.match.side_name(self.end), "opponents": self.match.side_name(other_end(self.end))}
        return {name: str(row) for name, row in named.items() if row} | times


class People:
    """Finds the audiences of many occasions in one league, with a query or two for them all."""

    def __init__(self, occasions: Sequence[Occasion]) -> None:
        self._occasions = occasions

    def of(self, audience: Audience, occasion: Occasion) -> list[Member]:
        members = self._everyone(audience, occasion)
        return [member for member in members if not member.bot and (member.is_active or audience is Audience.MEMBER)]

    def _everyone(self, audience: Audience, occasion: Occasion) -> Iterable[Member]:
        match audience:
            case Audience.MEMBER:
                return [occasion.member] if occasion.member else []
            case Audience.TEAM:
                return self._of_team(occasion)
            case Audience.BOTH_TEAMS | Audience.OPPONENTS:
                end = occasion.end if audience is Audience.OPPONENTS else None
                return self._in_match(occasion.match, [other_end(end)] if end else ENDS)
            case Audience.SEASON:
                places = TeamPlayer.objects.filter(season=occasion.season, committed=True)
                return Member.objects.filter(pk__in=places.exclude(team__status=Team.Status.WAITING).values("member"))
            case Audience.WAITING:
                return Member.objects.filter(places__season=occasion.season, places__team__status=Team.Status.WAITING)
            case Audience.CHECKED_IN:
                return Member.objects.filter(check_ins__season=occasion.season)
            case Audience.SUBSTITUTES:
                seats = Match.objects.unplayed().filter(season=occasion.season).order_by()
                seated = set(chain(*seats.values_list(*SEAT_FIELDS.values()).distinct()))
                return Member.objects.filter(pk__in=seated)
            case Audience.LEAGUE:
                return occasion.league.members.all()
            case Audience.ORGANISERS:
                return self._organisers

    def _of_team(self, occasion: Occasion) -> list[Member]:
        if occasion.match and occasion.end:
            return self._own_players(occasion.match, occasion.end)
        return self._players[occasion.team.pk] if occasion.team else []

    def _in_match(self, match: Match | None, ends: Sequence[End]) -> list[Member]:
        assert match
        return [member for end in ends for member in self._own_players(match, end) + match.seated(end)]

    def _own_players(self, match: Match, end: End) -> list[Member]:
        return [member for team, at in match.team_ends.items() if at == end for member in self._players[team]]

    @cached_property
    def _organisers(self) -> list[Member]:
        return list(self._occasions[0].league.members.filter(is_organiser=True))

    @cached_property
    def _players(self) -> dict[int, list[Member]]:
        teams = {each.team.pk for each in self._occasions if each.team}
        teams.update(team for each in self._occasions if each.match for team in each.match.team_ends)
        players = defaultdict(list)
        for player in TeamPlayer.objects.filter(team__in=teams).select_related("member"):
            players[player.team_id].append(player.member)
        return players
