"""A learned count of a hand: the tricks it should take, and the log odds that it would make a nil.

Both are sums of weights: one for each card given its place in its suit, and a few for shape and earlier bids.
"""

from .compiling import compiled, count, lowest
from .table import NIL, SUIT, Floats, Ints, highest, in_suit, of_seat

_SHAPE_START = 2 * 7 * 7 * 16
_JOKERS_START = _SHAPE_START + 8 * 8
_BIDS_START = _JOKERS_START + 2 * 8
HAND_ROWS = _BIDS_START + 3 * 9
HAND_FACTS = 13 + 3 + 1 + 3

CAUTION = 0.35
"""A usual bid is this many tricks under the count."""
USUAL_NIL = 0.3
"""The log odds at which a player is as likely as not to bid nil."""


@compiled
def describe_hand(hand: int, jokers: bool, bids: int, seat: int, earlier: int, rows: Ints) -> None:
    """Fill in the rows of weights for thirteen cards, held by a seat that has heard `earlier` bids."""
    spades, filled = min(count(hand & SUIT), 7), 0
    for suit in range(4):
        cards = in_suit(hand, suit) >> 16 * suit
        length = min(count(cards), 7)
        if suit:
            rows[12 + suit] = _SHAPE_START + spades * 8 + length
        while cards:
            higher = min(count(cards) - 1, 6)
            rows[filled] = (((suit == 0) * 7 + length - 1) * 7 + higher) * 16 + lowest(cards)
            cards &= cards - 1
            filled += 1
    rows[16] = _JOKERS_START + jokers * 8 + spades
    for back in range(3):
        rows[17 + back] = _BIDS_START + back * 9 + (min(of_seat(bids, seat + 3 - back), 7) if back < earlier else 8)


@compiled
def judge(weights: Floats, rows: Ints) -> tuple[float, float]:
    """The tricks and the nil's log odds, for the hand just described."""
    tricks = nil = 0.0
    for fact in range(HAND_FACTS):
        tricks += weights[rows[fact], 0]
        nil += weights[rows[fact], 1]
    return tricks, nil


@compiled
def usual_bid(tricks: float, nil: float, allowed: int) -> int:
    """`allowed` has a bit for each legal bid."""
    numbers = allowed & ~1
    if not numbers or (allowed & 1 and nil > USUAL_NIL):
        return NIL
    return min(max(int(tricks - CAUTION + 0.5), lowest(numbers)), highest(numbers))
