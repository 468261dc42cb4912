"""Sends the outbox. No transaction is open meanwhile: on SQLite that would stop every writer."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import QuerySet
from django.utils import timezone

from leagues.models.mentions import spelled_out

from .failures import is_permanent, leaves_connection_usable
from .models import OutgoingMail

BATCH = 100
LEASE = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=3)

logger = logging.getLogger(__name__)


def send_due_mail() -> None:
    """Send one batch, on one connection."""
    _drop(OutgoingMail.objects.filter(expires_at__lte=timezone.now()), "it is too late to be of use")
    if not _due().exists():
        return
    transport = get_connection(settings.MAIL_TRANSPORT)
    try:
        transport.open()
    except (OSError, ValueError) as error:
        # Whatever its code, a refused connection or sign-in is no fault of any message.
        _postpone(_due(), error)
    else:
        _send_batch(transport)
    finally:
        with suppress(OSError):
            transport.close()


def _due() -> QuerySet[OutgoingMail]:
    now = timezone.now()
    return OutgoingMail.objects.filter(due_at__lte=now).exclude(expires_at__lte=now)


def _send_batch(transport: BaseEmailBackend) -> None:
    for _ in range(BATCH):
        if (mail := _claim_next()) is None:
            return
        row = OutgoingMail.objects.filter(pk=mail.pk)
        try:
            _send(mail, transport)
        except (OSError, ValueError) as error:
            if is_permanent(error):
                _drop(row, f"it was refused for good: {error}")
            else:
                _postpone(row, error)
            if not leaves_connection_usable(error):
                return
        else:
            row.delete()


def _claim_next() -> OutgoingMail | None:
    """One at a time, so that urgent mail overtakes a batch that has begun."""
    while mail := _due().order_by("-is_urgent", "id").first():
        # Of several servers, only one finds the row still due.
        if _due().filter(pk=mail.pk).update(due_at=timezone.now() + LEASE):
            break
    return mail


def _send(mail: OutgoingMail, transport: BaseEmailBackend) -> None:
    subject, body = spelled_out(mail.subject), spelled_out(mail.body)
    EmailMultiAlternatives(subject, body, mail.sender, mail.to, connection=transport, **mail.extras).send()


def _postpone(failed: QuerySet[OutgoingMail], error: Exception) -> None:
    now, count = timezone.now(), 0
    _drop(failed.filter(created_at__lte=now - GIVE_UP_AFTER), f"it has waited {GIVE_UP_AFTER.days} days: {error}")
    for attempts in list(failed.order_by("-attempts").values_list("attempts", flat=True).distinct()):
        wait = min(FIRST_RETRY * 2 ** min(attempts, 10), LONGEST_RETRY)
        count += failed.filter(attempts=attempts).update(
            attempts=attempts + 1, due_at=now + wait, last_error=str(error)
        )
    if count:
        logger.warning("Mail was not sent, and will be tried again (%s in all): %s", count, error)


def _drop(mail: QuerySet[OutgoingMail], reason: str) -> None:
    # Even a delete that finds nothing would take SQLite's write lock.
    if mail.exists():
        logger.warning("Mail is dropped (%s in all), since %s", mail.delete()[0], reason)
