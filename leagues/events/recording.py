"""Storing an event with its log entry and notices, in the transaction that causes it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.contrib.auth import get_user_model
from msgspec import to_builtins

from games.common import bulk
from games.common.users import User
from leagues import steps
from leagues.competition.results import End
from leagues.models import Event, LogEntry, Match, Member, Notice, Team
from leagues.models.mentions import spelled_out

from .consequences import note_crowd, note_unreached, note_warnings
from .kind import Kind, Tell
from .mail import mail_notices
from .mentioning import with_mentions
from .occasions import About, Audience, Occasion, People
from .plain_names import Telling, mail_plain_names
from .pushing import push_notices
from .rendering import render

EVENTS_A_STEP = 32
NOTICES_A_STEP = 32


class Recorded(NamedTuple):
    events: list[Event]
    unreached: set[Member]
    """Those who should hear, but whom no mail reaches."""


def record(kind: Kind, about: About, actor: Member | None = None, **details: Any) -> Recorded:
    """`details` are as for `record_each`."""
    return record_each(kind, [about], actor, **details)


def record_each(
    kind: Kind,
    subjects: Iterable[About],
    actor: Member | None = None,
    *,
    member: Member | None = None,
    end: End | None = None,
    once: str = "",
    **figures: Any,
) -> Recorded:
    """One event about each subject, all of one league, in a few queries.

    `member` is whom it is about, and `end` which team of a match. Nobody is told twice of events with the same `once`.
    """
    occasions = [Occasion(about, actor, member, end) for about in subjects]
    kind = kind.worded_for(occasions[0].season) if occasions else kind
    events = bulk.insert(
        Event(league=each.league, night=each.night, kind=kind.name, subjects=each.subjects, figures=stored)
        for each, stored in zip(occasions, _stored_figures(occasions, figures), strict=True)
    )
    if kind.log:
        bulk.insert(_log_entry(kind, *pair) for pair in zip(events, occasions, strict=True))
    if kind.warning:
        note_warnings(spelled_out(render(kind.warning, event.figures, event.league.zone)) for event in events)
    return Recorded(events, _notify(kind, events, occasions, once) if kind.tell else set())


def announce(kind: Kind, subjects: Sequence[Team] | Sequence[Match], actor: Member | None = None) -> None:
    """As `record_each`, for teams or matches that are there to stay. If they are many, it is done in steps."""
    if subjects:
        league, ids = subjects[0].season.league_id, [each.pk for each in subjects]
        are_teams = isinstance(subjects[0], Team)
        steps.in_batches(league, record_some, ids, EVENTS_A_STEP, are_teams, kind.name, actor and actor.pk)
    if len(subjects) > EVENTS_A_STEP:
        note_crowd()


@steps.step
def record_some(ids: Sequence[int], are_teams: bool, kind: str, actor: int | None) -> None:
    subjects = Team.objects.select_related("season__league") if are_teams else Match.objects.in_full()
    record_each(Kind.by_name[kind], subjects.filter(pk__in=ids), Member.objects.filter(pk=actor or 0).first())


def _stored_figures(occasions: Sequence[Occasion], given: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for season, some in groupby(occasions, attrgetter("season")):
        yield from to_builtins(with_mentions(season, [each.figures | given for each in some]))


def _log_entry(kind: Kind, event: Event, occasion: Occasion) -> LogEntry:
    return LogEntry(
        event=event,
        league=event.league,
        match=occasion.match,
        actor=occasion.actor,
        subject=occasion.member,
        text=render(kind.log, event.figures, event.league.zone),
        reason=event.figures.get("reason", ""),
        is_ruling=kind.is_ruling,
    )


def _notify(kind: Kind, events: Sequence[Event], occasions: Sequence[Occasion], once: str) -> set[Member]:
    """Gives those whom no mail reaches."""
    people = People(occasions)
    audiences = [_readers(kind, occasion, people) for occasion in occasions]
    members = {member for readers in audiences for member in readers}
    accounts = get_user_model().objects.filter(
        is_active=True, pk__in={each.user_id for each in members if each.user_id}
    )
    addresses = dict(accounts.values_list("pk", "email"))
    unreached = {member for member in members if not addresses.get(member.user_id or 0)}
    if kind.mails_plain_names:
        unreached -= mail_plain_names(list(map(Telling, events, occasions, audiences)), addresses, once)
    note_unreached(unreached)
    untold = []
    for event, occasion, readers in zip(events, occasions, audiences, strict=True):
        paths = {tell: tell.link(occasion) for tell in set(readers.values())}
        untold += [
            (member.user_id, event.pk, tell.audience, paths[tell], once or f"event:{event.pk}")
            for member, tell in readers.items()
            if member.user_id in addresses
        ]
    if untold:
        steps.in_batches(events[0].league_id, send_notices, untold, NOTICES_A_STEP)
    return unreached


def _readers(kind: Kind, occasion: Occasion, people: People) -> dict[Member, Tell]:
    readers: dict[Member, Tell] = {}
    for tell in kind.tell.values():
        for member in people.of(tell.audience, occasion):
            if tell.includes_actor or member != occasion.actor:
                readers.setdefault(member, tell)
    return readers


@steps.step
def send_notices(untold: Sequence[tuple[int, int, Audience, str, str]]) -> None:
    """Each is a user, an event, their audience, the notice's link and its key."""
    user_ids, event_ids, _, _, keys = map(set, zip(*untold, strict=True))
    users, events = (
        get_user_model().objects.in_bulk(user_ids),
        Event.objects.select_related("league").in_bulk(event_ids),
    )
    told = set(Notice.objects.filter(key__in=keys, user__in=user_ids).values_list("user", "key"))
    notices = []
    for user, event, audience, path, key in untold:
        if user in users and event in events and (user, key) not in told:
            told.add((user, key))
            notices.append(_notice(events[event], audience, users[user], path, key))
    if notices:
        mail_notices(stored := bulk.insert(notices))
        push_notices(stored)


def _notice(event: Event, audience: Audience, user: User, path: str, key: str) -> Notice:
    league, tell = event.league, Kind.by_name[event.kind].tell[audience]
    notice = Notice(event=event, league=league, user=user, audience=audience, kind=tell.topic, key=key, path=path)
    zone = ZoneInfo(user.time_zone or league.time_zone)
    notice.title, notice.text = render(tell.title, event.figures, zone), render(tell.text, event.figures, zone)
    return notice
