"""What a failure to send one message means for that message, and for the rest of its batch."""

import re
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPSenderRefused

CLOSING = 421
SIGN_IN_NEEDED = 530
# Servers give these a permanent code, but they are about the site's own account, which its host can put right.
_OVER_QUOTA = re.compile(rb"5\.4\.5\b")
_NOT_ALLOWED_TO_SEND = re.compile(rb"^5\.7\.\d|relay|authenticat|sender", re.IGNORECASE)


def is_permanent(error: OSError | ValueError) -> bool:
    """Whether the fault is in the message or its recipients, so that trying again cannot help."""
    if isinstance(error, SMTPRecipientsRefused):
        # Postfix and Exim put off refusing a sender until it names a recipient.
        replies = error.recipients.values()
        return all(_is_final(code, text) and not _NOT_ALLOWED_TO_SEND.search(text) for code, text in replies)
    if isinstance(error, SMTPDataError):
        return _is_final(error.smtp_code, error.smtp_error)
    # It cannot be encoded.
    return not isinstance(error, OSError)


def leaves_connection_usable(error: OSError | ValueError) -> bool:
    if isinstance(error, SMTPRecipientsRefused):
        return all(code != CLOSING for code, _ in error.recipients.values())
    if isinstance(error, SMTPDataError | SMTPSenderRefused):
        return error.smtp_code != CLOSING
    # A message that cannot be encoded has not touched the connection.
    return not isinstance(error, OSError)


def _is_final(code: int, text: bytes | str) -> bool:
    reply = text.encode() if isinstance(text, str) else text
    return 500 <= code < 600 and code != SIGN_IN_NEEDED and not _OVER_QUOTA.match(reply)
