"""Who has checked in for a season."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from leagues.models import Member, Season, Team
from leagues.queries.teams import with_players
from leagues.queries.undoing import reinstating_obstacle


@dataclass(frozen=True, slots=True)
class Turnout:
    """Each list is in order of precedence, for when there are too few places."""

    teams: list[Team]
    """Those that one of their players has checked in."""
    singles: list[Member]
    """Once the season has started, they are its reserves."""
    absent: list[Team]

    @property
    def count(self) -> int:
        return sum(len(team.members) for team in self.teams) + len(self.singles)

    def includes(self, member: Member | None) -> bool:
        return member in self.singles or any(member in team.members for team in self.teams)


def turnout_of(season: Season) -> Turnout:
    """Where there is no check-in, whoever has entered or is looking for a partner counts as here."""
    here = [row.member for row in season.check_ins.select_related("member__user") if row.member.is_active]
    if not season.check_in_minutes:
        seekers = [row.member for row in season.partner_requests.select_related("member__user")]
        here = list(dict.fromkeys([*here, *seekers]))
    teams = sorted(with_players(season.teams.exclude(status=Team.Status.PENDING)), key=_precedence)
    placed = {member for team in teams for member in team.members}
    present = set(here) if season.check_in_minutes else placed
    if not season.is_open:
        # Such as a latecomer whom an organizer has added.
        present |= {member for team in teams if team.is_active for member in team.members}
    return Turnout(
        teams=[team for team in teams if _has_any(team, present)],
        singles=[member for member in here if member not in placed],
        absent=[team for team in teams if not _has_any(team, present)],
    )


def _precedence(team: Team) -> tuple[int, int]:
    return team.waiting_order or 0, team.pk


def _has_any(team: Team, members: Collection[Member]) -> bool:
    return any(member in members for member in team.members)


def check_in_is_open(season: Season, now: datetime) -> bool:
    opens_at = season.check_in_opens_at
    return season.is_open and opens_at is not None and opens_at <= now


def team_of(member: Member | None, season: Season) -> Team | None:
    """The one that they have entered, even if their partner has yet to accept."""
    return season.teams.filter(players__member=member, players__committed=True).first() if member else None


def invitations_to(member: Member | None, season: Season) -> list[Team]:
    offers = season.teams.filter(status=Team.Status.PENDING, players__member=member, players__committed=False)
    return list(with_players(offers)) if member else []


def first_reserve(season: Season) -> Member | None:
    """Of a season that has started. One who is already sitting in for someone is passed over."""
    reserves = season.check_ins.exclude(member__in=season.players.values("member")).select_related("member")
    seated = season.matches.unplayed()
    return next((row.member for row in reserves if not seated.seating([row.member]).exists()), None)


def dropped_entry(member: Member | None, season: Season) -> Team | None:
    """Theirs, if a no-show is what withdrew it, and it is not too late to come back."""
    if member is None or season.is_finished or season.brackets.exists():
        return None
    entry = season.teams.filter(players__member=member, missed_match=True).first()
    return None if entry is None or reinstating_obstacle(entry) else entry
