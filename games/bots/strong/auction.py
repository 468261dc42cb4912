"""How the imagined players bid, and what a real player's bid says of their hand."""

import math
from typing import NamedTuple

from .compiling import compiled, count, lowest
from .hands import CAUTION, USUAL_NIL, describe_hand, judge, usual_bid
from .table import NIL, SUIT, Floats, Ints, highest, of_seat

NOT_BID = 14
BID_SPREAD = 0.55
"""How far, in tricks, a real player's bid strays from the count."""
PARTNERS_NIL, OPPONENTS_NIL = 0.9, 0.3
"""How much better than a usual nil, in log odds, a real one is taken to be. A partner is given the more credit."""


class Auction(NamedTuple):
    side: int  # The searcher's own.
    first: int  # The seat that bids first.
    made: int  # How many bids there have been.
    bids: int  # By seat.
    blind: int  # By seat: `SCORED_BLIND`, `UNTOLD` or 0.
    cards_to_pass: int
    jokers: bool
    allowed: Ints  # By partner's bid and spades held: a bit for each legal bid.
    counts: Floats
    rows: Ints  # Room to work in.
    by_team: bool  # Then `bids` are the partners' shares.
    blind_bid: int  # What the side on turn would bid blind, or 0.


@compiled
def _appraise(auction: Auction, bids: int, seat: int, hand: int) -> tuple[float, float, int]:
    """The hand's tricks, its nil's log odds less the credit given to the seat, and the bids open to it."""
    earlier = seat - auction.first & 3
    describe_hand(hand, auction.jokers, bids, seat, earlier, auction.rows)
    tricks, nil = judge(auction.counts, auction.rows)
    nil -= PARTNERS_NIL if seat & 1 == auction.side else OPPONENTS_NIL
    return tricks, nil, auction.allowed[of_seat(bids, seat + 2) if earlier > 1 else NOT_BID, count(hand & SUIT)]


@compiled
def finish_bidding(auction: Auction, bids: int, made: int, hands: Ints) -> int:
    for turn in range(made, 4):
        seat = auction.first + turn & 3
        tricks, nil, allowed = _appraise(auction, bids, seat, hands[seat])
        bids |= usual_bid(tricks, nil, allowed) << 4 * seat
    return bids


@compiled
def with_team_bid(bids: int, seat: int, total: int, partners: int) -> int:
    """The shares once the seat's side has bid `total`, counting on the partner for `partners` of it."""
    partners = min(partners, total - 1)
    others = bids & 0x0F0F << 4 * (~seat & 1)
    return others | partners << 4 * (seat ^ 2) | total - partners << 4 * seat


@compiled
def chance_of_bid(auction: Auction, seat: int, hand: int) -> float:
    """How well thirteen cards fit the seat's bid, up to a constant. No hand is ruled out, since people err."""
    says_nothing = of_seat(auction.blind, seat) != 0 and auction.cards_to_pass == 0
    if seat - auction.first & 3 >= auction.made or says_nothing:
        return 1.0
    bid = of_seat(auction.bids, seat)
    tricks, nil, allowed = _appraise(auction, auction.bids, seat, hand)
    if not allowed >> bid & 1:
        # Only where a bid is one's number of spades. The slope leads the search to hands that have it.
        return math.exp(-9.0 * abs(count(hand & SUIT) - bid))
    numbers = allowed & ~1
    if not numbers:
        return 1.0
    bids_nil = (allowed & 1) / (1 + math.exp(1.9 * (USUAL_NIL - nil)))
    if bid == NIL:
        return bids_nil + 1e-4
    stray = (bid - min(max(tricks - CAUTION, lowest(numbers)), highest(numbers))) / BID_SPREAD
    return (1 - 0.9 * bids_nil) / (1 + stray * stray / 8) ** 4


@compiled
def exchange(auction: Auction, seat: int, hands: Ints) -> None:
    """A blind nil sheds its most dangerous cards, and its partner sends back the lowest side cards."""
    for passed in range(2 * auction.cards_to_pass):
        giver = seat if passed < auction.cards_to_pass else seat ^ 2
        cards, worst, worst_cost = hands[giver], 0, -99.0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            lower = count(hands[giver] & SUIT << (card & 48) & (1 << card) - 1)
            danger = (card & 15) + (3.0 if card < 16 else -2.5 * lower)
            cost = danger if giver == seat else -(card & 15) - 16.0 * (card < 16)
            if cost > worst_cost:
                worst, worst_cost = card, cost
        hands[giver] ^= 1 << worst
        hands[giver ^ 2] ^= 1 << worst
