"""Sends the outbox. No transaction is open meanwhile: on SQLite that would stop every writer."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.utils import timezone

from .models import OutgoingMail

LEASE = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=3)

logger = logging.getLogger(__name__)


def send_due_mail() -> None:
    for mail in OutgoingMail.objects.filter(due_at__lte=timezone.now()).order_by("id")[:100]:
        row = OutgoingMail.objects.filter(pk=mail.pk)
        # Of several servers, only one finds the row as it read it.
        if not row.filter(attempts=mail.attempts).update(attempts=mail.attempts + 1, due_at=timezone.now() + LEASE):
            continue
        try:
            _send(mail)
        except (OSError, ValueError) as error:
            if timezone.now() - mail.created_at < GIVE_UP_AFTER:
                logger.warning("Mail %s was not sent, and will be tried again: %s", mail.pk, error)
                wait = min(FIRST_RETRY * 2 ** min(mail.attempts, 10), LONGEST_RETRY)
                row.update(due_at=timezone.now() + wait, last_error=str(error))
                continue
            logger.error("Mail %s is dropped after %s attempts: %s", mail.pk, mail.attempts + 1, error)
        row.delete()


def _send(mail: OutgoingMail) -> None:
    connection = get_connection(settings.MAIL_TRANSPORT)
    EmailMultiAlternatives(mail.subject, mail.body, mail.sender, mail.to, connection=connection, **mail.extras).send()
