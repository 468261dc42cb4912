"""Joining and leaving a league, and the organizer's say over who is in it."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.utils.crypto import constant_time_compare

from games.actions import recheck_watchers
from games.common.text import looks
from games.common.users import User, Visitor
from leagues import inputs
from leagues.access import memberships, require_member, require_organiser, require_self_or_organiser
from leagues.events import kinds, record, record_each
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Claim, League, Member, Season, Team, new_token
from leagues.queries.names import offered_name
from leagues.services.line_ups import end_substitutions
from leagues.services.live_games import follow_line_up
from leagues.services.locks import lock_league, lock_member, lock_season
from leagues.services.rated_tables import vacate_seats
from leagues.services.rosters import delete_teams
from leagues.services.team_names import follow_member

FORGOTTEN_NAME = "Former member"


def join_league(user: User, league: League, invite: str = "", name: str = "") -> Member:
    """Harmless for someone who is already a member. With no `name`, it is the one that `offered_name` gives."""
    with lock_league(league):
        member = league.members.filter(user=user).first()
        if member and member.is_active:
            return member
        if not league.is_public and not constant_time_compare(invite, league.invite):
            raise Http404("There is no such league, or that invite has been renewed.")
        if member and member.status == Member.Status.BANNED:
            raise PermissionDenied("An organizer has banned you from this league.")
        member = member or Member(league=league, user=user)
        offered = offered_name(user, league)
        member.name = _free_name(member, name) if name.strip() not in ("", offered) else offered
        member.status = Member.Status.ACTIVE
        member.save()
        if member.name != offered:
            follow_member(member)
        record(kinds.MEMBER_JOINED, member, member)
    return member


def leave_league(user: User, league: League) -> Member:
    with lock_league(league):
        member = require_member(user, league)
        _keep_an_organiser(member)
        _end_membership(member, Member.Status.LEFT)
        record(kinds.MEMBER_LEFT, member, member)
    recheck_watchers(user)
    return member


def remove_member(user: User, member: Member, *, ban: bool = False, reason: str = "") -> Member:
    """Their results stay. A removed member may join again; a banned one may not."""
    with lock_member(member):
        organiser = require_organiser(user, member.league)
        if member == organiser:
            raise ValidationError("To remove yourself, leave the league.")
        if member.status == Member.Status.BANNED or not (ban or member.is_active):
            raise ValidationError(f"{member} is already out of the league.")
        reason = inputs.one_line(reason, "reason")
        _end_membership(member, Member.Status.BANNED if ban else Member.Status.LEFT)
        record(kinds.MEMBER_BANNED if ban else kinds.MEMBER_REMOVED, member, organiser, reason=reason)
    if member.user:
        recheck_watchers(member.user)
    return member


def lift_ban(user: User, member: Member) -> Member:
    with lock_member(member):
        organiser = require_organiser(user, member.league)
        if member.status != Member.Status.BANNED:
            raise ValidationError(f"{member} is not banned.")
        member.status = Member.Status.LEFT
        member.save()
        record(kinds.BAN_LIFTED, member, organiser)
    return member


def set_organiser(user: User, member: Member, is_organiser: bool) -> Member:
    with lock_member(member):
        organiser = require_organiser(user, member.league)
        if member.is_organiser == is_organiser:
            return member
        if member.user is None or not member.is_active:
            raise invalid("is_organiser", "Only a member with an account can be an organizer.")
        _keep_an_organiser(member)
        member.is_organiser = is_organiser
        member.save()
        record(kinds.ORGANISER_ADDED if is_organiser else kinds.ORGANISER_REMOVED, member, organiser)
    return member


def take_over_league(operator: Visitor, league: League) -> None:
    """For the site's operator, when a league is abused or its organizers have gone."""
    if not (operator.is_authenticated and operator.has_perm("leagues.change_league")):
        raise PermissionDenied("Only the site's operator can do that.")
    with lock_league(league):
        role = {"is_organiser": True, "status": Member.Status.ACTIVE}
        member, _ = league.members.update_or_create(
            user=operator, defaults=role, create_defaults={**role, "name": offered_name(operator, league)}
        )
        record(kinds.LEAGUE_TAKEN_OVER, member, member)


def rename_member(user: User, member: Member, name: str) -> Member:
    """The name that this league knows a player by. Theirs to change, or an organizer's."""
    with lock_member(member):
        require_self_or_organiser(user, member)
        name = _free_name(member, name)
        if member.name != name:
            member.name = name
            member.save()
            follow_member(member)
            record(kinds.MEMBER_RENAMED, member, require_member(user, member.league))
    return member


def follow_display_name(user: User, former: str) -> None:
    """Rename them in each league that knew them by their `former` name or their username, and has the new one free."""
    for member in memberships(user).filter(name__in=[former, user.username]).select_related("league"):
        # The name is taken there, or they have only just left.
        with suppress(ValidationError, PermissionDenied, Http404):
            rename_member(user, member, user.name)


def _free_name(member: Member, name: str) -> str:
    name = inputs.name(name)
    others = member.league.members.exclude(pk=member.pk).values_list("name", flat=True)
    if looks(name) in {looks(other) for other in others}:
        raise invalid("name", f"Another member is called {name}. Add an initial.")
    return name


def forget_user(user: User) -> None:
    """For an account that is being deleted: keep its results, and remove its name."""
    led = set(memberships(user).filter(is_organiser=True).values_list("league", flat=True))
    for member in Member.objects.filter(user=user).select_related("league").order_by("league"):
        with lock_member(member):
            member.name, member.email, member.user = FORGOTTEN_NAME, "", None
            # First, so that the new organizer hears of any team that is left a player short.
            if member.league_id in led:
                _find_successor(member)
            _end_membership(member, Member.Status.LEFT)
            follow_member(member)


def _find_successor(leaving: Member) -> None:
    accounts = leaving.league.members.filter(status=Member.Status.ACTIVE, user__is_active=True).exclude(pk=leaving.pk)
    if not accounts.filter(is_organiser=True).exists() and (eldest := accounts.first()):
        eldest.is_organiser = True
        eldest.save()
        record(kinds.LEAGUE_INHERITED, eldest)


def _keep_an_organiser(member: Member) -> None:
    if member.is_organiser and member.league.members.filter(is_organiser=True).count() == 1:
        raise ValidationError("A league needs an organizer. Make someone else one first, on the Players page.")


def _end_membership(member: Member, status: str) -> None:
    """A team under way keeps the member's place until an organizer replaces them or withdraws it."""
    was_active = member.is_active
    member.status, member.is_organiser, member.claim_token = status, False, new_token()
    member.save()
    member.partner_requests.all().delete()
    member.check_ins.all().delete()
    Claim.objects.filter(claimant=member).delete()
    member.claims.all().delete()
    vacate_seats(member)
    for season in member.league.seasons.exclude(status=Season.Status.FINISHED):
        with lock_season(season):
            unscheduled = season.teams.all() if season.is_open else season.teams.waiting()
            delete_teams(season, list(unscheduled.filter(players__member=member)), kinds.PARTNER_GONE)
            if was_active and not season.is_open:
                record_each(kinds.PLAYER_GONE, season.teams.filter(players__member=member, status=Team.Status.ACTIVE))
            end_substitutions(season, member)
            format_of(season).bench(member)
            for match in season.matches.unplayed().seating([member]).exclude(live_game=None).in_full():
                follow_line_up(match)
            season_changed(season)
