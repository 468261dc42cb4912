"""Who may see and do what. To outsiders, a private league and all within it do not exist."""

from contextlib import suppress

from django.contrib.auth import get_user_model
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.common.users import User, Visitor
from games.conduct.models import Report
from leagues.competition.results import ENDS, End
from leagues.models import (
    Announcement,
    Claim,
    League,
    Match,
    Member,
    RatedTable,
    Round,
    Sanction,
    Season,
    Series,
    Subscription,
    Team,
    TeamPlayer,
)


def memberships(user: Visitor) -> QuerySet[Member]:
    if not user.is_authenticated:
        return Member.objects.none()
    return Member.objects.filter(user=user.pk, status=Member.Status.ACTIVE)


def visible_leagues(user: Visitor) -> QuerySet[League]:
    return League.objects.filter(_visible(user))


def _visible(user: Visitor, path: str = "") -> Q:
    public = Q(**{f"{path}visibility": League.Visibility.PUBLIC})
    return public | Q(**{f"{path}id__in": memberships(user).values("league")}) if user.is_authenticated else public


def get_league(user: Visitor, slug: str, invite: str = "") -> League:
    return get_object_or_404(League, _visible(user) | Q(invite=invite), slug=slug)


def visible_members(user: Visitor, league: League) -> QuerySet[Member]:
    members, me = league.members.select_related("user"), membership(user, league)
    return members if me and me.is_organiser else members.filter(status=Member.Status.ACTIVE)


def get_player(user: Visitor, username: str) -> tuple[User, list[Member]]:
    """An account, and its places in the leagues that `user` can see."""
    player = get_object_or_404(get_user_model(), username__iexact=username, is_active=True, is_guest=False)
    places = Member.objects.filter(_visible(user, "league__"), user=player)
    return player, list(places.select_related("league", "user"))


def get_member(user: Visitor, pk: int) -> Member:
    return get_object_or_404(Member.objects.select_related("league", "user"), _visible(user, "league__"), pk=pk)


def get_season(user: Visitor, pk: int) -> Season:
    """Most are public, and for those the subquery of `_visible` would be a good part of a page's work."""
    with suppress(Season.DoesNotExist):
        season = Season.objects.select_related("league").get(pk=pk)
        if season.league.is_public or membership(user, season.league):
            return season
    raise Http404("No Season matches the given query.")


def hall_path(season: Season) -> str:
    """The link, with a secret, to a mixer's tables. It is for whoever is in the room, and reaches a private league."""
    return reverse("leagues:seating-in-hall", args=[season.pk, _hall_secret(season.pk)])


def get_hall_season(pk: int, secret: str) -> Season:
    if not constant_time_compare(secret, _hall_secret(pk)):
        raise Http404("The link is mistyped. Scan the code again.")
    return get_object_or_404(Season.objects.select_related("league"), pk=pk, league__in=League.objects.all())


def _hall_secret(season: int) -> str:
    return salted_hmac("leagues.hall", str(season), algorithm="sha256").hexdigest()[:16]


def get_round(user: Visitor, season: int, number: int) -> Round:
    return get_object_or_404(get_season(user, season).calendar, number=number)


def get_team(user: Visitor, pk: int) -> Team:
    return get_object_or_404(Team.objects.select_related("season__league"), _visible(user, "season__league__"), pk=pk)


def get_announcement(user: Visitor, pk: int) -> Announcement:
    return get_object_or_404(Announcement.objects.select_related("league"), _visible(user, "league__"), pk=pk)


def get_series(user: Visitor, pk: int) -> Series:
    return get_object_or_404(Series.objects.select_related("league"), _visible(user, "league__"), pk=pk)


def get_match(user: Visitor, pk: int) -> Match:
    return get_object_or_404(Match.objects.in_full(), _visible(user, "season__league__"), pk=pk)


def get_pair(user: Visitor, pk: int, other: int) -> tuple[Member, Member]:
    """Two members of one league."""
    member = get_member(user, pk)
    return member, get_object_or_404(member.league.members.select_related("user").exclude(pk=pk), pk=other)


def get_rated_table(user: Visitor, pk: int) -> RatedTable:
    return get_object_or_404(RatedTable.objects.all().in_full(), _visible(user, "league__"), pk=pk)


def get_report(user: Visitor, pk: int) -> Report:
    """Only its league's organizers learn that it exists, and not one whom it is about."""
    own = memberships(user).filter(is_organiser=True)
    reports = Report.objects.filter(in_league__member__league__in=own.values("league"))
    reports = reports.exclude(in_league__member__in=own).select_related("about", "game", "in_league__member__league")
    return get_object_or_404(reports, pk=pk)


def get_sanction(user: Visitor, pk: int) -> Sanction:
    sanctions = Sanction.objects.all().select_related("member__league", "member__user")
    return get_object_or_404(sanctions, _visible(user, "member__league__"), pk=pk)


def membership(user: Visitor, league: League) -> Member | None:
    if user.is_authenticated:
        with suppress(Member.DoesNotExist):
            return Member.objects.get(user=user.pk, league=league.pk, status=Member.Status.ACTIVE)
    return None


def require_member(user: Visitor, league: League) -> Member:
    if member := membership(user, league):
        return member
    if league.is_public:
        raise PermissionDenied("Join the league first.")
    raise Http404("There is no such league.")


def require_organiser(user: Visitor, league: League) -> Member:
    member = require_member(user, league)
    if not member.is_organiser:
        raise PermissionDenied("Only an organizer can do that.")
    return member


def require_self_or_organiser(user: Visitor, member: Member) -> None:
    if require_member(user, member.league) != member:
        require_organiser(user, member.league)


def require_team_player_or_organiser(user: Visitor, team: Team) -> Member:
    """One of the team's players, or an organizer."""
    member = require_member(user, team.season.league)
    if not member.is_organiser and not team.players.filter(member=member).exists():
        raise PermissionDenied(f"Only the players of {team} or an organizer can do that.")
    return member


def end_of(member: Member | None, match: Match) -> End | None:
    """The team that a member speaks for in a match, as one of its players or as a substitute."""
    if member is None:
        return None
    for end in ENDS:
        if member in match.seated(end):
            return end
    place = TeamPlayer.objects.filter(member=member, team__in=match.team_ends).last()
    return match.team_ends[place.team_id] if place else None


def require_player(user: Visitor, match: Match) -> tuple[Member, End]:
    member = require_member(user, match.season.league)
    if end := end_of(member, match):
        return member, end
    raise PermissionDenied("Only the players of this match can do that.")


def get_invited_league(invite: str) -> League:
    return get_object_or_404(League, invite=invite)


def get_claimable(token: str) -> Member:
    """The plain name that a personal link is for."""
    names = Member.objects.filter(user=None, bot="", status=Member.Status.ACTIVE)
    return get_object_or_404(names.select_related("league"), claim_token=token)


def get_subscriber(calendar_token: str) -> User:
    return get_object_or_404(Subscription, calendar_token=calendar_token, user__is_active=True).user


def get_claim(user: Visitor, pk: int) -> Claim:
    claims = Claim.objects.select_related("place__league", "claimant")
    return get_object_or_404(claims, _visible(user, "place__league__"), pk=pk)


def require_player_or_organiser(user: Visitor, match: Match) -> tuple[Member, End | None]:
    """One of the match's players, with their end, or an organizer."""
    member = require_member(user, match.season.league)
    end = end_of(member, match)
    if end is None and not member.is_organiser:
        raise PermissionDenied("Only the players of this match or an organizer can do that.")
    return member, end
