"""A beginner: counts high cards, grabs tricks, and thinks little of bags or the score."""

from collections.abc import Sequence
from random import Random

from games.engine import NIL, Bid, Card, Look, PassCards, Phase, PlaceBid, PlayCard, Position
from games.engine.cards import SPADES

from . import normal
from .counting import holdings
from .shares import partners_share
from .situation import Situation

LAPSES = 0.2
"""The share of ordinary cards that are played without thought."""


def choose(position: Position, seed: int) -> Look | PlaceBid | PassCards | PlayCard:
    if position.hand is None:
        return Look(position.seat)
    if position.phase is Phase.PASSING:
        return normal.choose(position)
    if position.phase is Phase.BIDDING:
        return PlaceBid(position.seat, _bid(position, position.hand))
    now = Situation(position)
    # Even a beginner minds a nil on their own side.
    if now.on_nil(now.seat) or now.on_nil(now.seat.partner):
        return normal.choose(position)
    return PlayCard(position.seat, _card(now, Random(seed)))


def _bid(position: Position, hand: Sequence[Card]) -> Bid:
    """A trick for each ace and king, and for each spade after the third."""
    suits = holdings(position.rules.cards, hand)
    count = sum(place < 2 for holding in suits.values() for place in holding) + max(0, len(suits[SPADES]) - 3)
    numbers = [bid for bid in position.legal.bids if isinstance(bid, int)]
    numbers.sort(key=lambda bid: abs(bid - count - partners_share(position)))
    return numbers[0] if numbers else NIL


def _card(now: Situation, random: Random) -> Card:
    if now.best and now.best.seat == now.seat.partner:
        return now.lowest(now.legal)
    if random.random() < LAPSES:
        return random.choice(now.legal)
    winners = now.beating()
    if not now.trick:
        return next((card for card in winners if not now.higher_out(card)), now.lowest(now.legal))
    return now.lowest(winners or now.legal)
