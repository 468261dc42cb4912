"""Trying each choice on each imagined deal."""

from typing import NamedTuple

from .auction import Auction, exchange, finish_bidding, with_team_bid
from .compiling import compiled, entry_point
from .deals import Doubles
from .outcome import Terms, Total, after_boston, prospects, total_after
from .policy import Policy, play_out
from .table import SCORED_BLIND, Aims, Ints, Table, of_seat, play

BLIND = 14
LOOK = 15
"""The two choices of a seat that has not seen its cards. Any other choice is a bid or a card."""

WIN, LEAD, NO_TRICKS, TAKEN, BIDS = MEASURES = range(5)
"""What a trial measures: the chance of winning the game, the lead in points, and whether the seat took no trick.

The tricks and the bids, packed by seat, are for the coach.
"""


class Decision(NamedTuple):
    seat: int
    table: Table
    aims: Aims
    terms: Terms
    totals: tuple[Total, Total]


@compiled
def _bid_on(auction: Auction, seat: int, choice: int, hands: Ints) -> tuple[int, int]:
    """The bids and the blind nils once `seat` has made its choice, and the others theirs."""
    if auction.by_team and choice == BLIND:
        bids = finish_bidding(auction, auction.bids, auction.made, hands)
        bids = with_team_bid(bids, seat, auction.blind_bid, auction.blind_bid // 2)
        return bids, auction.blind & 0x0F0F << 4 * (~seat & 1) | SCORED_BLIND * 0x0101 << 4 * (seat & 1)
    if auction.by_team and choice != LOOK:
        bids = with_team_bid(auction.bids, seat, choice, of_seat(auction.bids, seat + 2))
        return finish_bidding(auction, bids, auction.made + 1, hands), auction.blind
    bids = auction.bids | (choice << 4 * seat if choice < BLIND else 0)
    blind = auction.blind | (choice == BLIND) << 4 * seat
    bids = finish_bidding(auction, bids, auction.made + (choice != LOOK), hands)
    for bidder in range(4):
        if of_seat(blind, bidder) and not of_seat(blind, bidder + 2):
            exchange(auction, bidder, hands)
    return bids, blind


@entry_point
def try_choices(
    decision: Decision, auction: Auction, policy: Policy, choices: Ints, deals: Ints, hands: Ints, results: Doubles
) -> None:
    """Fill in `results`, by deal, choice and measure. `hands` is room to work in."""
    seat, side = decision.seat, decision.seat & 1
    for deal in range(len(deals)):
        for index in range(len(choices)):
            for holder in range(4):
                hands[holder] = deals[deal, holder]
            table, aims, blind = decision.table, decision.aims, auction.blind
            if auction.made < 4:
                bids, blind = _bid_on(auction, seat, choices[index], hands)
                aims = Aims(bids, aims.nils_help, aims.bag_fear)
            else:
                table = play(table, choices[index])
            taken = play_out(policy, table, aims, hands, deals[deal, 4])
            ours = total_after(decision.terms, decision.totals[side], aims, blind, taken, side)
            theirs = total_after(decision.terms, decision.totals[1 - side], aims, blind, taken, 1 - side)
            results[deal, index, WIN], results[deal, index, LEAD] = prospects(decision.terms, ours, theirs)
            results[deal, index, WIN] = after_boston(decision.terms, taken, side, results[deal, index, WIN])
            results[deal, index, NO_TRICKS] = of_seat(taken, seat) == 0
            results[deal, index, TAKEN], results[deal, index, BIDS] = taken, aims.bids
