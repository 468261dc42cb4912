"""Notifications on a user's devices. The `GAMES_PUSH_OUTBOX` setting names their `Outbox`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string


@dataclass(frozen=True)
class Push:
    user: int
    title: str
    text: str
    path: str
    """The page that a tap opens."""
    tag: str
    """It takes the place of any earlier one with the same tag."""
    expires_at: datetime
    is_urgent: bool = False


class Outbox(Protocol):
    def subscribers(self, users: Collection[int]) -> set[int]:
        """Those of them who take notifications anywhere."""

    def queue(self, pushes: Iterable[Push]) -> None:
        """They are stored in the caller's transaction, and sent after it."""


def get_outbox() -> Outbox:
    outbox: Outbox = import_string(settings.GAMES_PUSH_OUTBOX)()
    return outbox
