from collections.abc import Sequence
from email.utils import make_msgid, parsedate_to_datetime

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

from leagues.events.mail import MentioningMessage

from .models import OutgoingMail


class OutboxBackend(BaseEmailBackend):
    """A message says how it is to be queued with the standard headers `Priority: urgent` and `Expires` (RFC 4021)."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        return len(OutgoingMail.objects.bulk_create(_row(mail) for mail in email_messages if mail.recipients()))


def _row(mail: EmailMessage) -> OutgoingMail:
    if mail.attachments:
        raise ValueError("The outbox does not carry attachments.")
    extras = {
        "cc": mail.cc,
        "bcc": mail.bcc,
        "reply_to": mail.reply_to,
        # One id for all attempts lets a mail client drop a copy that a crash made us send twice.
        "headers": {"Message-ID": make_msgid(domain="spades-league.invalid"), **mail.extra_headers},
        "alternatives": getattr(mail, "alternatives", []),
    }
    expires = mail.extra_headers.get("Expires")
    subject, body = mail.stored_words if isinstance(mail, MentioningMessage) else (mail.subject, mail.body)
    return OutgoingMail(
        subject=" ".join(str(subject).split()),
        body=str(body),
        sender=mail.from_email,
        to=mail.to,
        extras=extras,
        is_urgent=mail.extra_headers.get("Priority") == "urgent",
        expires_at=parsedate_to_datetime(expires) if expires else None,
    )
