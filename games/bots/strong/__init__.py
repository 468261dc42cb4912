"""The searching bot. Importing it loads numba, so only the bot processes do."""

from games.engine import BLIND_NIL, Look, PassCards, Phase, PlaceBid, PlayCard, Position

from .. import normal
from .choosing import bids_blind, choose_bid, choose_card


def choose(position: Position, seed: int) -> Look | PlaceBid | PassCards | PlayCard:
    seat = position.seat
    if position.hand is None:
        return PlaceBid(seat, BLIND_NIL) if bids_blind(position, seed) else Look(seat)
    if position.phase is Phase.BIDDING:
        return PlaceBid(seat, choose_bid(position, seed))
    if position.phase is Phase.PASSING:
        return normal.choose(position)
    return PlayCard(seat, choose_card(position, seed))
