"""Saying that one is here to play, and taking it back."""

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common.users import User
from leagues import limits
from leagues.access import require_member
from leagues.actions.teams import accept_team, enter_team, withdraw_team
from leagues.actions.undoing import bring_back
from leagues.events import kinds, record
from leagues.events.rendering import spoken_time
from leagues.inputs import invalid
from leagues.models import Member, Season, Team
from leagues.queries.check_ins import check_in_is_open, dropped_entry, invitations_to, team_of
from leagues.services.locks import lock_season
from leagues.services.rosters import Entrant
from leagues.services.suspensions import require_unsuspended


def check_in(user: User, season: Season, partner: int | None = None, *, alone: bool = False) -> None:
    """For the user's team if they have one, or else alone, to be drawn a partner. Harmless if repeated.

    `partner` asks that member to play with them, or accepts if that member has asked first. `alone` gives up a team.
    """
    member = require_member(user, season.league)
    with lock_season(season):
        if entry := dropped_entry(member, season):
            require_unsuspended(member)
            bring_back(entry, member, kinds.CHECKED_IN_AGAIN)
            return
        _require_open(season)
        require_unsuspended(member)
        if partner and (alone or season.is_by_person):
            why = "Partners change every round in a mixer" if season.is_by_person else "You cannot also play alone"
            raise invalid("partner", f"{why}, so leave the partner out.")
        if season.check_ins.exclude(member=member).count() >= (most := season.entry_size * limits.TEAMS_IN_SEASON):
            raise ValidationError(f"{season} is full: {most:,} players have checked in.")
        team = team_of(member, season)
        if partner:
            _pair_up(user, member, season, team, partner)
        elif alone and team and not season.is_by_person:
            withdraw_team(user, team)
        season.check_ins.get_or_create(member=member)


def check_out(user: User, season: Season) -> None:
    """A team checks out as one, and keeps its entry. An invitation that is still unanswered is canceled."""
    member = require_member(user, season.league)
    with lock_season(season):
        team = team_of(member, season)
        if not season.is_open and (entry := season.teams.entered().filter(players__member=member).first()):
            raise ValidationError(f"{season} has started. To leave it, withdraw on the page of {entry}.")
        if team and team.status == Team.Status.PENDING:
            withdraw_team(user, team)
        elif team and season.check_ins.filter(member__in=team.members).delete()[0]:
            record(kinds.TEAM_CHECKED_OUT, team, member)
        season.check_ins.filter(member=member).delete()


def _require_open(season: Season) -> None:
    if season.check_in_opens_at is None:
        raise ValidationError(f"{season} has no check-in.")
    if not season.is_open:
        raise ValidationError(
            f"{season} {'is canceled' if season.canceled_at else 'has started'}, so check-in is closed."
        )
    if not check_in_is_open(season, timezone.now()):
        opens = spoken_time(season.check_in_opens_at, timezone.get_current_timezone())
        raise ValidationError(f"Check-in opens on {opens}.")


def _pair_up(user: User, member: Member, season: Season, team: Team | None, partner: int) -> None:
    def has_partner(team: Team) -> bool:
        return partner != member.pk and any(player.pk == partner for player in team.members)

    if offer := next(filter(has_partner, invitations_to(member, season)), None):
        accept_team(user, offer)
    elif not (team and has_partner(team)):
        if team and team.status == Team.Status.PENDING:
            withdraw_team(user, team)
        enter_team(user, season, "", [Entrant(member=member.pk), Entrant(member=partner)])
