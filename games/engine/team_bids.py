"""Team bidding: one partner suggests a number, and the other makes the side's bid, perhaps blind."""

from typing import Literal

from .bidding import Bid, contract
from .cards import HAND_SIZE
from .rules import Ruleset
from .seats import BySeat, BySide, Seat, Side

Blind = Literal["suggested", "bid"]
"""How far a side has gone with a blind bid."""

SUGGESTIONS = tuple(range(HAND_SIZE + 1))


def bidder(dealer: Seat, side: Side) -> Seat:
    """The partner who speaks second."""
    return dealer if side is dealer.side else dealer.left.partner


def contracts(rules: Ruleset, dealer: Seat, bids: BySeat[Bid | None]) -> BySide[int | None]:
    """What each side has undertaken to take, under any rules, once both its partners have spoken."""

    def of(side: Side) -> int | None:
        last = bids[bidder(dealer, side).number]
        if last is None:
            return None
        return contract([last] if rules.bidding == "team" else bids[side.number :: 2])

    return of(Side.NS), of(Side.EW)


def team_bids(rules: Ruleset) -> tuple[int, ...]:
    return tuple(range(max(rules.min_team_bid, 1), HAND_SIZE + 1))


def blind_bids(rules: Ruleset, deficit: int | None = None) -> tuple[int, ...]:
    """The numbers that a side may bid blind, if it trails by `deficit`. Without one, it trails by enough."""
    blind = rules.blind_bid
    if blind is None or (deficit is not None and deficit < blind.deficit):
        return ()
    return tuple(bid for bid in team_bids(rules) if bid >= blind.min)


def blind_bid_rule(rules: Ruleset) -> str:
    """What to tell a side to which a blind bid is not open."""
    if rules.blind_bid is None:
        return "There is no blind bid in this game."
    return f"A blind bid is only for a side {rules.blind_bid.deficit} or more behind, before either partner looks."


def team_bid_fault(rules: Ruleset, bid: Bid, *, suggestion: bool = False, blind: bool = False) -> str | None:
    """Why `bid` is out of range, or None."""
    if blind:
        what, allowed = "A blind bid", blind_bids(rules)
    elif suggestion:
        what, allowed = "A suggestion", SUGGESTIONS
    else:
        what, allowed = "A side's bid", team_bids(rules)
    return None if bid in allowed else f"{what} is a number from {allowed[0]} to {HAND_SIZE}."
