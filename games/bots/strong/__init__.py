"""The searching bot. Importing it loads numba, so only the bot processes do."""

from games.engine import BLIND_NIL, Look, PassCards, Phase, PlaceBid, PlayCard, Position

from .. import normal
from ..shares import blind_number, is_suggesting
from .choosing import bids_blind, choose_bid, choose_card
from .search import CARD_EFFORT, HURRIED_EFFORT


def choose(position: Position, seed: int, hurried: bool = False) -> Look | PlaceBid | PassCards | PlayCard:
    seat = position.seat
    if position.hand is None:
        if not bids_blind(position, seed):
            return Look(seat)
        return PlaceBid(seat, blind_number(position), True) if position.legal.blind_bids else PlaceBid(seat, BLIND_NIL)
    if position.phase is Phase.PASSING or (position.phase is Phase.BIDDING and is_suggesting(position)):
        return normal.choose(position)
    if position.phase is Phase.BIDDING:
        return PlaceBid(seat, choose_bid(position, seed))
    return PlayCard(seat, choose_card(position, seed, HURRIED_EFFORT if hurried else CARD_EFFORT))
