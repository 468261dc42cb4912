"""Storing plain names and bots, and mailing a plain name the link that makes the place theirs."""

from collections import defaultdict
from collections.abc import Sequence

from django.core import mail
from django.template.loader import render_to_string

from games.common import bulk
from games.common.links import absolute
from games.common.users import User
from leagues import steps
from leagues.events.mail import MentioningMessage
from leagues.events.mentioning import with_mentions
from leagues.events.plain_names import muted_at
from leagues.events.unsubscribing import address_digest
from leagues.models import Member, Notice, PartnerRequest, Season, TeamPlayer, new_token
from leagues.models.mentions import names_in
from leagues.services.allowances import INVITATIONS

SUBJECT = "You are entered in a Spades league"
"""It goes to strangers, so nothing that a user typed is in it."""
LINKS_A_MAIL = 12
MAILS_A_STEP = 32


def save_names(members: Sequence[Member]) -> list[Member]:
    """Save those with no account, and give the ones whose address has not had their link."""
    names = [member for member in members if member.user_id is None]
    stored = dict(Member.objects.filter(pk__in=[each.pk for each in names if each.pk]).values_list("pk", "email"))
    unsent = [member for member in names if member.email != stored.get(member.pk, "")]
    readdressed = [member for member in unsent if member.pk]
    for member in readdressed:
        if stored[member.pk]:
            # The earlier address may have been someone else's.
            member.claim_token = new_token()
    bulk.update(readdressed, "email", "claim_token")
    bulk.insert(member for member in names if member.pk is None)
    return unsent


def mail_links(sender: User, season: Season, members: Sequence[Member]) -> None:
    """One mail to an address, however many players share it. Call it once they are in the season."""
    by_address = defaultdict(list)
    muted = muted_at(address_digest(member.email) for member in members)
    for member in members:
        if Notice.Kind.INVITATION not in muted.get(address_digest(member.email), ()):
            by_address[member.email.lower()].append(member.pk)
    INVITATIONS.spend(sender, len(by_address))
    groups = [(sharing[:LINKS_A_MAIL], max(0, len(sharing) - LINKS_A_MAIL)) for sharing in by_address.values()]
    steps.in_batches(season.league_id, mail_some_links, groups, MAILS_A_STEP, season.pk)


@steps.step
def mail_some_links(groups: Sequence[tuple[list[int], int]], season: int) -> None:
    """Each group is the members at one address, and how many more there are."""
    ids = [pk for members, _ in groups for pk in members]
    players = TeamPlayer.objects.filter(season=season, member__in=ids).select_related("member__league", "team")
    on_teams = {player.member_id: (player.member, player.team) for player in players.order_by("id")}
    seekers = PartnerRequest.objects.filter(season=season, member__in=ids).select_related("member__league")
    places = {seeker.member_id: (seeker.member, None) for seeker in seekers} | on_teams
    bodies = {}
    for members, more in groups:
        if entered := [places[pk] for pk in members if pk in places and places[pk][0].is_claimable]:
            links = [(member, team, absolute(member.claim_path)) for member, team in entered]
            first = entered[0][0]
            context = {"league": first.league, "links": links, "more": more}
            bodies[first.email] = render_to_string("leagues/mail/invitation.txt", context)
    bodies = with_mentions(Season.objects.select_related("league").filter(pk=season).first(), bodies)
    names = names_in(bodies.values())
    messages = [MentioningMessage(SUBJECT, body, names=names, to=[address]) for address, body in bodies.items()]
    mail.get_connection().send_messages(messages)
