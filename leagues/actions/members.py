"""Joining and leaving a league, and the organiser's say over who is in it."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.utils.crypto import constant_time_compare

from games.actions import recheck_watchers
from games.users import User, Visitor
from leagues import inputs
from leagues.access import memberships, require_member, require_organiser, require_self_or_organiser
from leagues.inputs import invalid
from leagues.models import Claim, League, Member, Season, Team, new_token
from leagues.running.locks import changing, holding_league, holding_member
from leagues.running.log import log
from leagues.running.news import Kind, News, about_team, tell
from leagues.running.rosters import delete_team, end_substitutions
from leagues.running.tables import follow_line_up

FORGOTTEN_NAME = "Former member"


def join_league(user: User, league: League, invite: str = "") -> Member:
    """Harmless for someone who is already a member."""
    with holding_league(league):
        member = league.members.filter(user=user).first()
        if member and member.is_active:
            return member
        if not league.is_public and not constant_time_compare(invite, league.invite):
            raise Http404("There is no such league, or that invite has been renewed.")
        if member and member.status == Member.Status.BANNED:
            raise PermissionDenied("An organiser has banned you from this league.")
        member = member or Member(league=league, user=user, name=user.username)
        member.status = Member.Status.ACTIVE
        member.save()
        log(league, member, "joined the league.", subject=member)
    return member


def leave_league(user: User, league: League) -> Member:
    with holding_league(league):
        member = require_member(user, league)
        _keep_an_organiser(member)
        _part(member, Member.Status.LEFT)
        log(league, member, "left the league.", subject=member)
    recheck_watchers(user)
    return member


def remove_member(user: User, member: Member, *, ban: bool = False, reason: str = "") -> Member:
    """Their results stay. A removed member may join again; a banned one may not."""
    with holding_member(member):
        organiser = require_organiser(user, member.league)
        if member == organiser:
            raise ValidationError("To remove yourself, leave the league.")
        if member.status == Member.Status.BANNED or not (ban or member.is_active):
            raise ValidationError(f"{member} is already out of the league.")
        reason = inputs.one_line(reason, "reason")
        verb = "banned" if ban else "removed"
        text = f"An organiser has {verb} you from {member.league}. {reason}".strip()
        tell(member.league, News([member], Kind.RULING, f"You were {verb}", text, "/"))
        _part(member, Member.Status.BANNED if ban else Member.Status.LEFT)
        log(member.league, organiser, f"was {verb} from the league.", subject=member, reason=reason)
    if member.user:
        recheck_watchers(member.user)
    return member


def lift_ban(user: User, member: Member) -> Member:
    with holding_member(member):
        organiser = require_organiser(user, member.league)
        if member.status != Member.Status.BANNED:
            raise ValidationError(f"{member} is not banned.")
        member.status = Member.Status.LEFT
        member.save()
        log(member.league, organiser, "is no longer banned.", subject=member)
    return member


def set_organiser(user: User, member: Member, is_organiser: bool) -> Member:
    with holding_member(member):
        organiser = require_organiser(user, member.league)
        if member.is_organiser == is_organiser:
            return member
        if member.user is None or not member.is_active:
            raise invalid("is_organiser", "Only a member with an account can be an organiser.")
        _keep_an_organiser(member)
        member.is_organiser = is_organiser
        member.save()
        log(member.league, organiser, f"is {'now' if is_organiser else 'no longer'} an organiser.", subject=member)
    return member


def take_over_league(operator: Visitor, league: League) -> None:
    """For the site's operator, when a league is abused or its organisers have gone."""
    if not (operator.is_authenticated and operator.has_perm("leagues.change_league")):
        raise PermissionDenied("Only the site's operator can do that.")
    with holding_league(league):
        role = {"is_organiser": True, "status": Member.Status.ACTIVE}
        member, _ = league.members.update_or_create(
            user=operator, defaults=role, create_defaults={**role, "name": operator.get_username()}
        )
        log(league, member, "became an organiser, as the site's operator.", subject=member)


def rename_member(user: User, member: Member, name: str) -> Member:
    """The name that this league knows a player by. Theirs to change, or an organiser's."""
    with holding_member(member):
        require_self_or_organiser(user, member)
        name = inputs.name(name)
        others = member.league.members.exclude(pk=member.pk).values_list("name", flat=True)
        if name.casefold() in {other.casefold() for other in others}:
            raise invalid("name", f"Another member is called {name}. Add an initial.")
        member.name = name
        member.save()
    return member


def forget_user(user: User) -> None:
    """For an account that is being deleted: keep its results, and remove its name."""
    led = set(memberships(user).filter(is_organiser=True).values_list("league", flat=True))
    for member in Member.objects.filter(user=user).select_related("league"):
        with holding_member(member):
            member.name, member.email, member.user = FORGOTTEN_NAME, "", None
            _part(member, Member.Status.LEFT)
            if member.league_id in led:
                _find_successor(member.league)


def _find_successor(league: League) -> None:
    accounts = league.members.filter(status=Member.Status.ACTIVE).exclude(user=None)
    if not accounts.filter(is_organiser=True).exists() and (eldest := accounts.first()):
        eldest.is_organiser = True
        eldest.save()
        log(league, None, "is now an organiser, as the last one has gone.", subject=eldest)


def _keep_an_organiser(member: Member) -> None:
    if member.is_organiser and member.league.members.filter(is_organiser=True).count() == 1:
        raise ValidationError("A league needs an organiser. Make someone else one first, on the Players page.")


def _part(member: Member, status: str) -> None:
    """A team under way keeps the member's place until an organiser replaces them or withdraws it."""
    member.status, member.is_organiser, member.claim_token = status, False, new_token()
    member.save()
    member.partner_requests.all().delete()
    Claim.objects.filter(claimant=member).delete()
    member.claims.all().delete()
    for season in member.league.seasons.exclude(status=Season.Status.FINISHED):
        with changing(season):
            if season.is_open:
                for team in Team.objects.filter(season=season, players__member=member):
                    text = f"Your partner is no longer in the league, so {team} is out of {season}. Enter again."
                    tell(member.league, about_team(team, f"{team} is not entered", text, gone=True))
                    delete_team(team)
            end_substitutions(season, member)
            for match in season.matches.unplayed().seating([member]).exclude(live_game=None).in_full():
                follow_line_up(match)
