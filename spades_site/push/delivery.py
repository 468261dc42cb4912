"""Sends the outbox. No transaction is open meanwhile: on SQLite that would stop every writer."""

import logging
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from enum import Enum, auto
from http import HTTPStatus
from secrets import token_hex
from typing import NamedTuple
from urllib.parse import urlsplit

from django.db.models import F, QuerySet
from django.utils import timezone

from games.common import jobs
from leagues.models.mentions import spelled_out

from . import services, sessions
from .models import OutgoingPush, PushSubscription
from .outbox import has_news

AT_ONCE = 16
LEASE = timedelta(seconds=30)
FIRST_RETRY = timedelta(seconds=5)
MOST_ATTEMPTS = 8

logger = logging.getLogger(__name__)


class Fate(Enum):
    SENT = auto()
    DEAD = auto()
    """The browser has unsubscribed, or its user has signed out."""
    REFUSED = auto()
    POSTPONED = auto()


class Outcome(NamedTuple):
    fate: Fate
    cause: str = ""


def send_due_pushes(now: datetime) -> None:
    """One batch, so that an urgent push overtakes a league's worth of others."""
    jobs.delete_some(OutgoingPush.objects.filter(expires_at__lte=now))
    if not (batch := _claim_batch(now)):
        return
    outcomes = {push: Outcome(Fate.DEAD) for push in batch if not sessions.is_signed_in(push.subscription)}
    wanted = [push for push in batch if push not in outcomes]
    for push in wanted:
        push.title, push.text = spelled_out(push.title), spelled_out(push.text)
    with ThreadPoolExecutor(AT_ONCE, "push") as pool:
        outcomes |= zip(wanted, pool.map(_attempt, wanted), strict=True)
    _settle(outcomes)
    if len(batch) == AT_ONCE:
        has_news.set()


def _claim_batch(now: datetime) -> Sequence[OutgoingPush]:
    due, claim = OutgoingPush.objects.filter(due_at__lte=now, expires_at__gt=now), token_hex(8)
    if not (ids := list(due.order_by("-is_urgent", "id").values_list("pk", flat=True)[:AT_ONCE])):
        return []
    # Of several servers, only one finds a row still due.
    due.filter(pk__in=ids).update(due_at=now + LEASE, claim=claim, attempts=F("attempts") + 1)
    return list(OutgoingPush.objects.filter(pk__in=ids, claim=claim).select_related("subscription__user"))


def _attempt(push: OutgoingPush) -> Outcome:
    if not services.is_known_service(push.subscription.endpoint):
        return Outcome(Fate.DEAD)
    # The rest of an endpoint is a secret, and an error's own words can quote it.
    host = urlsplit(push.subscription.endpoint).hostname
    try:
        status = services.post(push)
    except OSError as error:
        return Outcome(Fate.POSTPONED, f"{host} cannot be reached ({type(error).__name__})")
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Outcome(Fate.SENT)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome(Fate.DEAD)
    is_passing = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return Outcome(Fate.POSTPONED if is_passing else Fate.REFUSED, f"{host} answered {status}")


def _settle(outcomes: dict[OutgoingPush, Outcome]) -> None:
    again = [p for p, each in outcomes.items() if each.fate is Fate.POSTPONED and p.attempts < MOST_ATTEMPTS]
    for attempts in {push.attempts for push in again}:
        _rows(again).filter(attempts=attempts).update(due_at=timezone.now() + FIRST_RETRY * 3 ** (attempts - 1))
    if done := [push for push in outcomes if push not in again]:
        _rows(done).delete()
    if dead := [push.subscription_id for push, each in outcomes.items() if each.fate is Fate.DEAD]:
        PushSubscription.objects.filter(pk__in=dead).delete()
    for cause, count in Counter(each.cause for each in outcomes.values() if each.cause).items():
        logger.warning("Notifications were not sent (%s in all): %s.", count, cause)


def _rows(pushes: Sequence[OutgoingPush]) -> QuerySet[OutgoingPush]:
    return OutgoingPush.objects.filter(pk__in=[push.pk for push in pushes])
