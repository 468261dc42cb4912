"""Storing an event with its log entry and notices, in the transaction that causes it."""

from collections.abc import Iterable, Sequence
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth import get_user_model
from msgspec import to_builtins

from leagues.competition.results import End
from leagues.models import Event, LogEntry, Member, Notice, new_token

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
    told = set(Notice.objects.filter(key=once).values_list("user", flat=True)) if once else set()
    notices = [
        notice
        for event, occasion in zip(events, occasions, strict=True)
        for tell in kind.tell.values()
        for notice in _notices(event, occasion, tell, people.of(tell.audience, occasion), once or new_token())
        if notice.user_id not in told
    ]
    if not notices:
        return
    users = get_user_model().objects.in_bulk({notice.user_id for notice in notices})
    for notice in notices:
        notice.user = users[notice.user_id]
        notice.title, notice.text = notice_words(notice, ZoneInfo(notice.user.time_zone or notice.league.time_zone))
    mail_notices(Notice.objects.bulk_create(notices))


def _notices(event: Event, occasion: Occasion, tell: Tell, readers: Iterable[Member], key: str) -> list[Notice]:
    same = {"event": event, "league": event.league, "audience": tell.audience, "kind": tell.topic, "key": key}
    path, user_ids = tell.link(occasion), {member.user_id for member in readers if member.user_id and member.is_active}
    return [Notice(user_id=user_id, path=path, **same) for user_id in user_ids]
