"""Entering teams, changing them and withdrawing them."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError

from games.common.text import looks
from games.common.users import User
from leagues import inputs, steps
from leagues.access import require_member, require_organiser, require_team_player_or_organiser
from leagues.competition.results import End
from leagues.events import kinds, record, record_each
from leagues.events.kind import Kind
from leagues.events.mentioning import with_mentions
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Match, Member, Season, Team
from leagues.models.match import MatchQuerySet
from leagues.queries.teams import free_places
from leagues.services import withdrawals
from leagues.services.allowances import INVITATIONS
from leagues.services.line_ups import end_substitutions, hand_over_seat
from leagues.services.locks import lock_season, lock_team
from leagues.services.personal_links import mail_links, save_names
from leagues.services.rosters import (
    Entrant,
    Roster,
    clear_other_offers,
    delete_teams,
    is_unnamed,
    retire_if_unused,
    save_teams,
)
from leagues.services.suspensions import require_unsuspended
from leagues.services.team_names import follow_players
from leagues.services.timing import update_calendars
from leagues.services.waiting import announce_entries, hold_back

SETTLED_A_STEP = 8


def enter_team(user: User, season: Season, name: str, players: Sequence[Entrant], division: int | None = None) -> Team:
    """An organizer's entry stands. A member's waits for the partner or, for a plain name, an organizer.

    With "" for a name, the team is called after its players. In a mixer it has one, and a member's own entry stands.
    """
    entrant = require_member(user, season.league)
    with lock_season(season):
        format_ = format_of(season)
        if not season.is_open and not (entrant.is_organiser and format_.takes_late_teams):
            raise ValidationError(f"{season} has started, so entries are closed.")
        if not entrant.is_organiser and (division or any(player.bot or player.email for player in players)):
            raise PermissionDenied("Only an organizer can choose a division, enter a bot or give an email address.")
        if division is not None and division not in season.levels:
            raise invalid("division", f"Choose a division from 1 to {season.divisions}.")
        roster = Roster(season)
        format_.require_room(len(roster.team_names) + 1, "name")
        _, members = roster.check_team(name, players)
        invited = None if entrant.is_organiser else _partner(entrant, members)
        if not entrant.is_organiser or entrant in members:
            require_unsuspended(entrant, members)
        status = Team.Status.PENDING if invited else Team.Status.ACTIVE
        team = Team(season=season, name="" if is_unnamed(name) else inputs.name(name), division=division, status=status)
        save_teams(user, season, [(team, members)], invited=invited)
        if team.is_waiting and season.is_finished:
            raise ValidationError(f"{season} is finished, so it is too late to add a {season.entry_word}.")
        if team.is_active and not season.is_open:
            join_late(team, entrant)
        if invited:
            INVITATIONS.spend(user)
            record(kinds.PARTNER_INVITED if invited.user_id else kinds.ENTRY_TO_APPROVE, team, entrant)
        else:
            announce_entries(kinds.TEAM_ENTERED, [team], entrant)
        season_changed(season)
    return team


def accept_team(user: User, team: Team) -> Team:
    """Harmless if repeated."""
    member = require_team_player_or_organiser(user, team)
    with lock_team(team):
        if team.is_withdrawn:
            raise ValidationError(f"{team} has withdrawn.")
        if team.status == Team.Status.PENDING:
            if not member.is_organiser and team.players.filter(member=member, committed=True).exists():
                raise PermissionDenied("It is for your partner to accept.")
            require_unsuspended(None if member.is_organiser else member)
            rivals = team.season.players.filter(committed=True, member__in=team.players.values("member"))
            if taken := rivals.exclude(team__status=Team.Status.PENDING).first():
                raise ValidationError(f"{taken.member} already plays for {taken.team}. Decline this invitation.")
            clear_other_offers(team.season, [team])
            team.players.update(committed=True)
            team.status = Team.Status.ACTIVE
            hold_back(team.season, [team])
            team.save()
            announce_entries(kinds.TEAM_ACCEPTED, [team], member)
            season_changed(team.season)
    return team


def let_in(user: User, team: Team) -> Team:
    """Give a waiting team a place, whatever the cap and its turn. After the start it joins as a late team."""
    organiser = require_organiser(user, team.season.league)
    with lock_team(team):
        season = team.season
        if team.is_active:
            return team
        if not team.is_waiting:
            raise ValidationError(f"{team} is not on the waiting list.")
        team.status, team.waiting_order = Team.Status.ACTIVE, None
        team.division = team.division if team.division in season.levels else None
        team.save()
        record(kinds.TEAM_LET_IN, team, organiser)
        if not season.is_open:
            join_late(team, organiser)
        season_changed(season)
    return team


def join_late(team: Team, organiser: Member) -> None:
    if team.season.canceled_at:
        raise ValidationError(f"{team.season} is canceled. Reopen it first.")
    format_of(team.season).admit_late(team, organiser)
    team.save()
    for member in team.members:
        end_substitutions(team.season, member)


def rename_team(user: User, team: Team, name: str) -> Team:
    """With "" for a name, the team is called after its players."""
    member = require_team_player_or_organiser(user, team)
    with lock_team(team):
        old, as_stored = team.name, with_mentions(team.season, team.name)
        if is_unnamed(name):
            team.named_after_players = True
            follow_players(team)
        elif inputs.name(name) != old:
            roster = Roster(team.season)
            roster.team_names.discard(looks(old))
            team.name, team.named_after_players = roster.check_name(name), False
            update_calendars(team.season.league, team.season.matches.of_team(team))
        team.save()
        if old != team.name:
            record(kinds.TEAM_RENAMED, team, member, old_name=as_stored)
        season_changed(team.season)
    return team


def replace_player(user: User, team: Team, leaving: int, arriving: Entrant) -> Team:
    """Change a player for good. Matches already played keep their lineups.

    A team that has withdrawn may need this before it can be reinstated.
    """
    organiser = require_organiser(user, team.season.league)
    with lock_team(team):
        season = team.season
        if season.is_by_person:
            raise ValidationError(f"In a mixer, take {team} out and add the other player.")
        if not team.is_withdrawn and (not (team.is_active or team.is_waiting) or season.is_finished):
            raise ValidationError("Players can be replaced only in a team that is entered and still playing.")
        place = next((player for player in team.players.all() if player.member_id == leaving), None)
        if place is None:
            raise invalid("leaving", f"Choose one of the players of {team}.")
        old, new = place.member, Roster(season).free_member(arriving, "player")
        if new in team.members:
            raise invalid("player", f"{new} is already on {team}.")
        unsent = save_names([new])
        end_substitutions(season, new)
        record(kinds.PLAYER_REPLACED, team, organiser, member=old)
        place.member = new
        place.save()
        follow_players(team)
        mail_links(user, season, unsent)
        clear_other_offers(season, [team])
        for match in season.matches.unplayed().of_team(team).in_full():
            if not match.is_live:
                hand_over_seat(match, old, new)
        record(kinds.PLAYER_ARRIVED, team, organiser, member=new)
        retire_if_unused(old)
        season_changed(season)
    return team


def withdraw_team(user: User, team: Team, *, void: bool = False, reason: str = "") -> Team:
    """Before the start, or for a waiting team, this removes the entry, and is how an invitation is declined.

    Later the team forfeits what it has not played. With `void`, an organizer strikes out all its results.
    A player who leaves a mixer forfeits nothing, and gives up any seat at a match that has not begun.
    """
    member = require_organiser(user, team.season.league) if void else require_team_player_or_organiser(user, team)
    reason = inputs.reason(reason) if void else inputs.one_line(reason, "reason")
    with lock_team(team):
        season = team.season
        if season.is_finished or team.voided or (team.is_withdrawn and not void):
            raise ValidationError(f"{team} is no longer playing.")
        if void and season.brackets.exists():
            raise invalid("void", "Results cannot be voided once a bracket is drawn. Withdraw the team without.")
        if void and season.is_by_person:
            raise invalid("void", "A mixer's results are shared with partners. To void one, rule on its match.")
        before_the_start, is_scheduled = _way_out(team, member), not (season.is_open or team.is_waiting)
        if team.is_withdrawn and not team.withdrawn_at:
            withdrawals.adopt_unrecorded(team)
        withdrawals.mark_withdrawn(team, void=void)
        if not is_scheduled:
            record(before_the_start, team, member, reason=reason)
            if team.paid:
                record(kinds.PAID_TEAM_GONE, team)
            delete_teams(season, [team])
        else:
            record(kinds.TEAM_VOIDED if void else kinds.TEAM_WITHDREW, team, member, reason=reason)
            vacate_matches(team, season, member)
            if _could_let_in(season):
                record(kinds.PLACE_FREED, team, once=f"place:{team.pk}")
        season_changed(season)
    return team


def vacate_matches(team: Team, season: Season, actor: Member | None) -> None:
    """A team that has just withdrawn gives up its seats or, where its format keeps it in them, forfeits."""
    if not format_of(season).release(team, actor):
        ids = list(_matches_to_settle(team).values_list("pk", flat=True))
        steps.in_batches(season.league_id, settle_for_withdrawal, ids, SETTLED_A_STEP, team.pk)
    season.refresh_from_db()


def _could_let_in(season: Season) -> bool:
    takes_one = format_of(season).takes_late_teams and not season.is_finished and not season.brackets.exists()
    return takes_one and free_places(season) != 0 and season.teams.waiting().exists()


def _way_out(team: Team, member: Member) -> Kind:
    if team.is_waiting:
        return kinds.WAITING_ENDED
    if team.is_active:
        return kinds.ENTRY_WITHDRAWN
    is_invited = team.players.filter(member=member, committed=False).exists()
    return kinds.INVITATION_DECLINED if is_invited else kinds.INVITATION_CANCELED


def _partner(entrant: Member, members: Sequence[Member]) -> Member | None:
    if entrant not in members:
        own = "a team that you play for" if len(members) > 1 else "yourself"
        raise PermissionDenied(f"You can enter only {own}. An organizer can enter others.")
    return next((member for member in members if member != entrant), None)


def _matches_to_settle(team: Team) -> MatchQuerySet:
    matches = team.season.matches.of_team(team)
    return matches.exclude(status=Match.Status.VOID) if team.voided else matches.unplayed()


@steps.step
def settle_for_withdrawal(ids: Sequence[int], team_id: int) -> None:
    if not (team := Team.objects.select_related("season").filter(pk=team_id).first()):
        return
    with lock_team(team):
        if not team.is_withdrawn:
            return
        ends: dict[End, list[Match]] = {"home": [], "away": []}
        for match in _matches_to_settle(team).filter(pk__in=ids).in_full():
            withdrawals.settle(match)
            ends["home" if match.home == team else "away"].append(match)
        for end, matches in ends.items():
            record_each(kinds.OPPONENTS_VOIDED if team.voided else kinds.OPPONENTS_FORFEITED, matches, end=end)
        season_changed(team.season)
