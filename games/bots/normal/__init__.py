"""A sound club player, by rules of thumb. It also covers for absent players, so it never bids blind."""

from games.engine import Look, PassCards, Phase, PlaceBid, PlayCard, Position

from ..situation import Situation
from .bidding import choose_bid, choose_pass
from .play import choose_card


def choose(position: Position) -> Look | PlaceBid | PassCards | PlayCard:
    seat, hand = position.seat, position.hand
    if hand is None:
        return Look(seat)
    if position.phase is Phase.BIDDING:
        return PlaceBid(seat, choose_bid(position, hand))
    if position.phase is Phase.PASSING:
        return PassCards(seat, choose_pass(position.rules, hand, position.bids[seat.number]))
    return PlayCard(seat, choose_card(Situation(position)))
