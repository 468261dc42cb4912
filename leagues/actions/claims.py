"""Turning a plain name into someone's own place."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q
from django.http import Http404

from games.common.users import User
from leagues.access import get_claimable, require_member, require_organiser
from leagues.events import kinds, record
from leagues.models import Claim, LogEntry, Match, Member, MergedMember, Season, Team, new_token
from leagues.models.match import SEAT_FIELDS
from leagues.services.locks import lock_league, lock_member, lock_season
from leagues.services.rosters import clear_other_offers
from leagues.services.team_names import follow_member


def claim_by_link(user: User, token: str) -> Member:
    """The personal link is proof enough, and admits its holder to a private league."""
    with lock_league(get_claimable(token).league):
        return _hand_over(get_claimable(token), user, None)


def request_claim(user: User, place: Member) -> Claim:
    with lock_member(place):
        claimant = require_member(user, place.league)
        if not place.is_claimable:
            raise ValidationError(f"{place} is not a name that can be claimed.")
        _check_distinct(claimant, place)
        claim, _ = Claim.objects.update_or_create(claimant=claimant, defaults={"place": place})
        record(kinds.CLAIM_REQUESTED, place, claimant, once=f"claim:{claimant.pk}:{place.pk}")
    return claim


def decide_claim(user: User, claim: Claim, *, approve: bool) -> Member:
    """Returns the claimant."""
    league = claim.place.league
    with lock_league(league):
        organiser = require_organiser(user, league)
        current = Claim.objects.select_related("claimant__user", "place").filter(pk=claim.pk).first()
        if current is None or current.claimant.user is None:
            raise Http404("That claim has been decided.")
        claimant = current.claimant
        current.delete()
        if approve:
            claimant = _hand_over(current.place, current.claimant.user, organiser)
        record(kinds.CLAIM_APPROVED if approve else kinds.CLAIM_DECLINED, claimant, organiser)
    return claimant


def _hand_over(place: Member, user: User, approver: Member | None) -> Member:
    league = place.league
    league.seasons.filter(status=Season.Status.FINISHED).update(version=new_token())
    for season in league.seasons.exclude(status=Season.Status.FINISHED):
        with lock_season(season):
            season.version = new_token()
            season.save()
    member = league.members.filter(user=user).first()
    if member is None:
        member = place
        member.user, member.email, member.claim_token = user, "", new_token()
        member.claims.all().delete()
    elif member.status == Member.Status.BANNED:
        raise PermissionDenied("An organizer has banned you from this league.")
    else:
        _merge(place, member)
    member.save()
    follow_member(member)
    record(kinds.NAME_CLAIMED, member, approver or member)
    return member


def _merge(place: Member, member: Member) -> None:
    _check_distinct(member, place)
    member.partner_requests.filter(season__in=place.places.values("season")).delete()
    teams = list(Team.objects.filter(players__member=place, status__in=(Team.Status.ACTIVE, Team.Status.WAITING)))
    place.places.update(member=member)
    for team in teams:
        clear_other_offers(team.season, [team])
    for match in Match.objects.featuring([place]):
        for rows in (Match.objects.filter(pk=match.pk), match.games.all(), match.pads.all()):
            for field in SEAT_FIELDS.values():
                rows.filter(**{field: place}).update(**{field: member})
    LogEntry.objects.filter(subject=place).update(subject=member)
    Claim.objects.filter(claimant=member).delete()
    member.name, member.status = place.name, Member.Status.ACTIVE
    MergedMember.objects.create(former_id=place.pk, member=member)
    Member.objects.filter(pk=place.pk).delete()


def _check_distinct(member: Member, place: Member) -> None:
    """One person cannot have been two players in a season or at a table."""
    shared = Q(season__in=place.places.filter(committed=True).values("season"), committed=True)
    shared |= Q(team__in=place.places.values("team"))
    if team := Team.objects.filter(players__in=member.places.filter(shared)).select_related("season").first():
        raise ValidationError(f"{member} plays for {team} in {team.season}, where {place} also has a team.")
    if match := Match.objects.featuring([member]).featuring([place]).first():
        raise ValidationError(f"{member} and {place} both have a seat in {match}, so they cannot be one person.")
