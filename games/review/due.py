"""Working through the reviews that were asked for, in a process that gives way to every other."""

import logging
from concurrent.futures import Future, wait
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Case, F, QuerySet, Value, When
from django.utils import timezone

from games.bots.verdict import Verdict
from games.live.bots import worker
from games.live.bots.process import SearchProcess
from games.records import history

from .decisions import as_stored, choices_in_hand
from .models import Review

NICENESS = 19
LEASE = timedelta(seconds=45)
RENEW_SECONDS = 15
RENEWALS_A_HAND = 60
ATTEMPTS = 3

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    """Finish the oldest review that no server holds. It takes seconds, so call it from a thread of its own."""
    free = Review.objects.filter(status__in=Review.UNFINISHED, leased_until__lte=now)
    review = free.select_related("game").order_by("asked_at").first()
    if not review or not free.filter(pk=review.pk).update(status=Review.Status.RUNNING, leased_until=now + LEASE):
        return
    process = SearchProcess(settings.DATA_DIR / "numba", NICENESS)
    try:
        _work(review, process)
    except Exception as error:
        logger.warning("The review of game %s stopped (%r).", review.pk, error)
        status = Case(When(failures__gte=ATTEMPTS - 1, then=Value(Review.Status.FAILED)), default=F("status"))
        _as_left(review).update(status=status, failures=F("failures") + 1, leased_until=now)
    finally:
        process.stop()


def _as_left(review: Review) -> QuerySet[Review]:
    """The review, unless another server has got further. The lease only saves work: this keeps the result right."""
    return Review.objects.filter(pk=review.pk, hands_done=review.hands_done, status=Review.Status.RUNNING)


def _work(review: Review, process: SearchProcess) -> None:
    table, hands = history.read(review.game)
    for number, steps in enumerate(hands[review.hands_done :], review.hands_done + 1):
        asked = choices_in_hand(table, number, steps)
        verdicts = _hold_until(process.submit(worker.review, [each.judged for each in asked]), review)
        review.decisions += [as_stored(number, *each) for each in zip(asked, verdicts, strict=True)]
        changes: dict[str, Any] = {"status": Review.Status.DONE} if number == review.hands else {}
        if not _as_left(review).update(
            decisions=review.decisions, hands_done=number, failures=0, leased_until=timezone.now() + LEASE, **changes
        ):
            return
        review.hands_done = number


def _hold_until(verdicts: Future[list[Verdict]], review: Review) -> list[Verdict]:
    for _ in range(RENEWALS_A_HAND):
        if wait([verdicts], RENEW_SECONDS).done:
            break
        _as_left(review).update(leased_until=timezone.now() + LEASE)
    return verdicts.result(timeout=0)
