"""A sound club player, by rules of thumb. It never bids blind nil."""

from games.engine import Look, PassCards, Phase, PlaceBid, PlayCard, Position

from ..shares import blind_number
from ..situation import Situation
from .bidding import choose_bid, choose_pass, goes_blind
from .play import choose_card


def choose(position: Position) -> Look | PlaceBid | PassCards | PlayCard:
    seat, hand = position.seat, position.hand
    if hand is None:
        return PlaceBid(seat, blind_number(position), blind=True) if goes_blind(position) else Look(seat)
    if position.phase is Phase.BIDDING:
        return PlaceBid(seat, choose_bid(position, hand))
    if position.phase is Phase.PASSING:
        return PassCards(seat, choose_pass(position.rules, hand, position.bids[seat.number]))
    return PlayCard(seat, choose_card(Situation(position)))
