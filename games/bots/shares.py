"""Team bids, read as the tricks that each partner is counted on for."""

from games.engine import SIDES, Position
from games.engine.bidding import contract
from games.engine.cards import HAND_SIZE
from games.engine.seats import BySeat, with_seat
from games.engine.team_bids import bidder

USUAL_SHARE = 3
"""Of a hand that nobody has described."""


def is_suggesting(position: Position) -> bool:
    """Whether the number that is due from this seat binds nobody."""
    return position.rules.bidding == "team" and position.seat is not bidder(position.dealer, position.seat.side)


def partners_share(position: Position) -> int:
    """What the partner's suggestion adds to the count of this seat's own hand."""
    partner = position.seat.partner
    suggested = position.bids[partner.number]
    if position.rules.bidding != "team" or suggested is None:
        return 0
    return USUAL_SHARE if partner in position.said_blind else contract([suggested])


def blind_number(position: Position) -> int:
    """What the side would bid blind: the partner's suggestion, or else the least that it may."""
    return contract([position.bids[position.seat.partner.number]]) or position.legal.blind_bids[0]


def shares(position: Position) -> BySeat[int | None]:
    """Each seat's part of its side's bid, or None until it has spoken.

    A share of 0 reads as a nil, so a team bid is split with at least one trick each, wherever it can be.
    """
    north, east, south, west = (None if bid is None else contract([bid]) for bid in position.bids)
    found: BySeat[int | None] = (north, east, south, west)
    if position.rules.bidding != "team":
        return found
    for side, bid in zip(SIDES, position.contracts, strict=True):
        second = bidder(position.dealer, side)
        if (suggested := found[second.partner.number]) is None:
            continue
        if second.partner in position.said_blind:
            suggested = bid // 2 if bid and second in position.said_blind else USUAL_SHARE
        first = min(max(suggested, 1), (bid or HAND_SIZE) - 1)
        found = with_seat(with_seat(found, second.partner, first), second, bid and bid - first)
    return found
