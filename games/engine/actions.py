"""Everything that can happen in a game. These are stored as JSON, so their names and fields are a format."""

from msgspec import Struct

from .bidding import Bid
from .cards import Card
from .seats import BySeat, Seat


class Deal(Struct, frozen=True, tag="deal"):
    dealer: Seat
    hands: BySeat[tuple[Card, ...]]


class Look(Struct, frozen=True, tag="look"):
    """See one's cards, giving up blind nil, or the side's blind bid."""

    seat: Seat


class PlaceBid(Struct, frozen=True, tag="bid", omit_defaults=True):
    """With team bidding, the first partner's is a suggestion and the second's is the side's bid."""

    seat: Seat
    bid: Bid
    blind: bool = False


class PassCards(Struct, frozen=True, tag="pass"):
    seat: Seat
    cards: tuple[Card, ...]


class PlayCard(Struct, frozen=True, tag="play"):
    seat: Seat
    card: Card


class Claim(Struct, frozen=True, tag="claim"):
    """The leader takes all the remaining tricks."""

    seat: Seat


class CallTime(Struct, frozen=True, tag="time_up"):
    """The time limit has passed, so the hand in progress is the last."""


TurnAction = PlaceBid | PassCards | PlayCard | Claim
Action = Deal | Look | CallTime | TurnAction
