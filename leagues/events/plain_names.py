"""Mail to plain names that have an address, for the kinds that ask for it.

An organizer typed that address, so its owner may be a stranger. Each mail says why it came and how to stop it, and
counts against somebody's daily allowance.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from django.conf import settings
from django.core import mail
from django.template.loader import render_to_string

from games.common.links import absolute
from games.common.users import User
from leagues import limits, steps
from leagues.allowance import Allowance
from leagues.models import AddressNotice, AddressSubscription, Event, Member, Notice
from leagues.models.mentions import names_in

from .kind import Kind, Tell
from .mail import MentioningMessage, mail_headers
from .occasions import Audience, Occasion
from .rendering import render
from .unsubscribing import address_digest, address_unsubscribe_path

MAILS = Allowance("plain_name_mails", limits.PLAIN_NAME_MAILS_A_DAY)
MAILS_A_STEP = 32
SUBJECTS = {
    Notice.Kind.ANNOUNCEMENT: "An announcement from your Spades league",
    Notice.Kind.SCHEDULE: "Your Spades league's schedule has changed",
}
"""As with a personal link, nothing that a user typed is in the subject."""
USUAL_SUBJECT = "News from your Spades league"


class Telling(NamedTuple):
    event: Event
    occasion: Occasion
    readers: Mapping[Member, Tell]


def mail_plain_names(tellings: Sequence[Telling], accounts: Mapping[int, str], once: str) -> set[Member]:
    """Gives those whom it reaches. `accounts` has the addresses of the readers who are mailed as users."""
    digests = {
        member: address_digest(member.email)
        for each in tellings
        for member in each.readers
        if member.is_claimable and member.email
    }
    if not digests:
        return set()
    muted = muted_at(digests.values())
    earlier = set(AddressNotice.objects.filter(key=once).values_list("digest", flat=True)) if once else set()
    reached: set[Member] = set()
    sharing: dict[tuple[int, str], list[tuple[Member, Telling]]] = {}
    for each in tellings:
        told = earlier | {address_digest(at) for one in each.readers if (at := accounts.get(one.user_id or 0))}
        for member, tell in each.readers.items():
            if (digest := digests.get(member)) in told:
                reached.add(member)
            elif digest and tell.topic not in muted.get(digest, ()):
                sharing.setdefault((0 if once else each.event.pk, digest), []).append((member, each))

    sender = _sender(tellings[0].occasion) if sharing else None
    allowed = list(sharing.values())[: MAILS.take(sender, len(sharing)) if sender else 0]
    firsts = [group[0] for group in allowed]
    if once:
        sent = (AddressNotice(event=each.event, digest=digests[member], key=once) for member, each in firsts)
        AddressNotice.objects.bulk_create(sent, ignore_conflicts=True)
    letters = [
        (member.pk, each.event.pk, each.readers[member].audience, each.readers[member].link(each.occasion))
        for member, each in firsts
    ]
    steps.in_batches(tellings[0].event.league_id, mail_some_plain_names, letters, MAILS_A_STEP)
    return reached | {member for group in allowed for member, _ in group} if settings.MAIL_SERVER_SET else set()


def muted_at(digests: Iterable[str]) -> dict[str, Collection[str]]:
    """The topics that are declined at each of these addresses."""
    return dict(AddressSubscription.objects.filter(digest__in=set(digests)).values_list("digest", "muted"))


def _sender(occasion: Occasion) -> User | None:
    """Whose allowance it counts against: the actor's, or with none, the first organizer's."""
    member = occasion.actor or occasion.league.members.filter(is_organiser=True).first()
    return member.user if member else None


@steps.step
def mail_some_plain_names(letters: Sequence[tuple[int, int, Audience, str]]) -> None:
    """Each is a member, an event, their audience and the link."""
    names = Member.objects.filter(user=None).exclude(email="").in_bulk({letter[0] for letter in letters})
    events = Event.objects.select_related("league").in_bulk({letter[1] for letter in letters})
    drafts = [
        _draft(names[member].email, events[event], audience, path)
        for member, event, audience, path in letters
        if member in names and event in events
    ]
    known = names_in(body for _, body, _, _ in drafts)
    mail.get_connection().send_messages(
        [MentioningMessage(subject, body, names=known, to=[to], headers=more) for subject, body, to, more in drafts]
    )


def _draft(address: str, event: Event, audience: Audience, path: str) -> tuple[str, str, str, dict[str, str]]:
    league, tell = event.league, Kind.by_name[event.kind].tell[audience]
    unsubscribe = absolute(address_unsubscribe_path(address, tell.topic))
    context = {
        "league": league,
        "title": render(tell.title, event.figures, league.zone),
        "text": render(tell.text, event.figures, league.zone),
        "link": absolute(path),
        "unsubscribe": unsubscribe,
    }
    headers = mail_headers(Notice(event=event, audience=audience, at=event.at), unsubscribe)
    body = render_to_string("leagues/mail/plain_name.txt", context)
    return SUBJECTS.get(tell.topic, USUAL_SUBJECT), body, address, headers
