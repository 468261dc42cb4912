"""Talking to the browsers' push services. A user gives the address, so nothing is sent to any other."""

import json
import re
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from . import keys
from .models import OutgoingPush

TIMEOUT_SECONDS = 5
# A service takes 4,096 bytes, and a character can need six.
TITLE_LENGTH, TEXT_LENGTH = 120, 300
# Stricter than any URL parser, so that no two of them can disagree about the host.
_ENDPOINT = re.compile(r"https://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)+(?::[0-9]+)?)/[\w.~%!$&'()*+,;=:/?-]*", re.ASCII)


def is_known_service(endpoint: str) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(
        found["host"].endswith(known) if known.startswith(".") else found["host"] == known
        for known in settings.PUSH_SERVICES
    )


class _SessionWithoutRedirects(requests.Session):
    def get_redirect_target(self, resp: Any) -> None:
        return None


def post(push: OutgoingPush) -> int:
    """Encrypt it for its browser, hand it to that browser's service, and give the answer's status."""
    # pywebpush brings in aiohttp, which would slow every start.
    from py_vapid import Vapid
    from pywebpush import WebPusher

    to = push.subscription
    now = timezone.now()
    claims = {"aud": f"https://{urlsplit(to.endpoint).netloc}", "sub": _contact(), "exp": int(now.timestamp()) + 3600}
    headers = Vapid(keys.private_key(), {"no-strict": True}).sign(claims) | {
        "Urgency": "high" if push.is_urgent else "normal",
        # A service can read this, and a game's id is its invitation.
        "Topic": salted_hmac("spades_site.push.topic", push.tag).hexdigest()[:32],
    }
    title, text = _cut(push.title, TITLE_LENGTH), _cut(push.text, TEXT_LENGTH)
    words = {"title": title, "text": text, "path": push.path, "tag": push.tag}
    with _SessionWithoutRedirects() as session:
        pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}, session)
        answer = pusher.send(
            json.dumps(words, ensure_ascii=False),
            headers,
            ttl=max(1, round((push.expires_at - now).total_seconds())),
            timeout=TIMEOUT_SECONDS,
        )
    return int(answer.status_code)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _contact() -> str:
    host = urlsplit(settings.BASE_URL).hostname or "localhost"
    return f"https://{host}" if settings.HTTPS else f"mailto:spades@{host}"
