"""Provably fair deals: each follows from the server's secret and the four players' entropy."""

import hashlib
import hmac
from collections.abc import Sequence

from .actions import Deal
from .cards import Deck
from .seats import SEATS


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def fair_deal(secret: str, entropy: Sequence[str], number: int, deck: Deck) -> Deal:
    """Hand `number`, counted from 1. `entropy` is in seat order."""
    joined = ":".join(entropy)

    def mac(text: str) -> bytes:
        return hmac.digest(secret.encode(), f"{joined}:{text}".encode(), "sha256")

    dealer = SEATS[(mac("dealer")[0] + number - 1) % 4]
    cards = tuple(sorted(deck.cards, key=lambda card: mac(f"{number}:{card}")))
    return Deal(dealer, (cards[:13], cards[13:26], cards[26:39], cards[39:]))
