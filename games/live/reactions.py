"""A player's quick reactions. They are shown for a moment and never stored."""

from collections import defaultdict, deque
from time import monotonic
from typing import Literal

from django.conf import settings
from msgspec import Struct

from games.engine import Seat
from games.limits import REACTION_WINDOW_SECONDS, REACTIONS_A_WINDOW
from games.table.players import RefusalError

Reaction = Literal["nice", "thanks", "laugh", "wow", "oops", "phew"]
"""Like the set phrases, none names a card, a suit or a bid, so every table allows them."""


class ReactionFrame(Struct, frozen=True, tag="reaction"):
    seat: Seat
    reaction: Reaction


class ReactionLimit:
    """Counts by seat, so that a second tab buys no more."""

    def __init__(self) -> None:
        self._sent: dict[Seat, deque[float]] = defaultdict(lambda: deque(maxlen=REACTIONS_A_WINDOW))

    def count(self, seat: Seat) -> None:
        sent, now = self._sent[seat], monotonic()
        if settings.RATE_LIMITS and len(sent) == REACTIONS_A_WINDOW and now - sent[0] < REACTION_WINDOW_SECONDS:
            limit = f"The limit is {REACTIONS_A_WINDOW} reactions in {REACTION_WINDOW_SECONDS} seconds."
            raise RefusalError("rate_limited", limit)
        sent.append(now)
