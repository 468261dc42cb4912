"""Storing an event with its log entry and notices, in the transaction that causes it."""

from collections.abc import Iterable, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth import get_user_model
from msgspec import to_builtins

from games.common.users import User
from leagues.competition.results import End
from leagues.models import Event, LogEntry, Member, Notice

from .consequences import note_unreached, note_warnings
from .kind import Kind, Tell
from .mail import mail_notices
from .occasions import About, Occasion, People
from .rendering import notice_words, render


def record(kind: Kind, about: About, actor: Member | None = None, **details: Any) -> None:
    """`details` are as for `record_each`."""
    record_each(kind, [about], actor, **details)


def record_each(
    kind: Kind,
    subjects: Iterable[About],
    actor: Member | None = None,
    *,
    member: Member | None = None,
    end: End | None = None,
    once: str = "",
    **figures: Any,
) -> None:
    """One event about each subject, all of one league, in a few queries.

    `member` is whom it is about, and `end` which team of a match. Nobody is told twice of events with the same `once`.
    """
    occasions = [Occasion(about, actor, member, end) for about in subjects]
    events = Event.objects.bulk_create(
        Event(league=each.league, kind=kind.name, subjects=each.subjects, figures=to_builtins(each.figures | figures))
        for each in occasions
    )
    if kind.log:
        LogEntry.objects.bulk_create(_log_entry(kind, *pair) for pair in zip(events, occasions, strict=True))
    if kind.warning:
        note_warnings(render(kind.warning, event.figures, event.league.zone) for event in events)
    if kind.tell:
        _notify(kind, events, occasions, once)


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


def _notify(kind: Kind, events: Sequence[Event], occasions: Sequence[Occasion], once: str) -> None:
    people = People(occasions)
    audiences = [_readers(kind, occasion, people) for occasion in occasions]
    members = {member for readers in audiences for member in readers}
    users = get_user_model().objects.filter(is_active=True).in_bulk({each.user_id for each in members if each.user_id})
    note_unreached(member for member in members if not (member.user_id in users and users[member.user_id].email))
    told = set(Notice.objects.filter(key=once).values_list("user", flat=True)) if once else set()
    notices = [
        _notice(event, occasion, tell, users[member.user_id], once or f"event:{event.pk}")
        for event, occasion, readers in zip(events, occasions, audiences, strict=True)
        for member, tell in readers.items()
        if member.user_id in users and member.user_id not in told
    ]
    if notices:
        mail_notices(Notice.objects.bulk_create(notices))


def _readers(kind: Kind, occasion: Occasion, people: People) -> dict[Member, Tell]:
    readers: dict[Member, Tell] = {}
    for tell in kind.tell.values():
        for member in people.of(tell.audience, occasion):
            if tell.includes_actor or member != occasion.actor:
                readers.setdefault(member, tell)
    return readers


def _notice(event: Event, occasion: Occasion, tell: Tell, user: User, key: str) -> Notice:
    league, path = event.league, tell.link(occasion)
    notice = Notice(event=event, league=league, user=user, audience=tell.audience, kind=tell.topic, key=key, path=path)
    notice.title, notice.text = notice_words(notice, ZoneInfo(user.time_zone or league.time_zone))
    return notice
