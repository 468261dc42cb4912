"""What one hand is worth to one side."""

from msgspec import Struct

from .bidding import BLIND_NIL, Bid, contract, is_nil
from .rules import Ruleset

RENEGE_TRICKS = 3
TEN_BID = 10


class Tally(Struct, frozen=True):
    """A side's bids and the tricks taken against each: one per partner, or one for the two together.

    A hand that bids itself has no bids.
    """

    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]
    blind: bool = False


class SideScore(Struct, frozen=True):
    """A side's points for a hand, item by item. `points` is their sum."""

    contract: int
    is_set: bool
    contract_points: int
    bags: int
    bag_points: int
    bag_penalty: int
    nil_points: int
    points: int
    adjustment: int = 0
    """A house's own penalty or bonus."""


def contract_tricks(rules: Ruleset, tally: Tally) -> int:
    """The tricks that count toward the side's contract."""
    if rules.failed_nil_tricks == "help" or not tally.bids:
        return sum(tally.tricks)
    return sum(taken for bid, taken in zip(tally.bids, tally.tricks, strict=True) if not is_nil(bid))


def renege_tricks(rules: Ruleset, offenders: Tally) -> int:
    """How many tricks a renege moves to the other side."""
    return min(RENEGE_TRICKS, contract_tricks(rules, offenders)) if rules.renege == "three_tricks" else 0


def score_side(rules: Ruleset, tally: Tally, bags_held: int, *, reneged: bool = False, awarded: int = 0) -> SideScore:
    """`awarded` tricks come from the other side's renege: they help the contract, but are never bags."""
    bid = contract(tally.bids)
    counted = contract_tricks(rules, tally)
    nil_tricks = sum(tally.tricks) - counted
    if reneged:
        counted -= renege_tricks(rules, tally)
    if not tally.bids:
        points = 0 if reneged and rules.renege == "set" else 10 * (counted + awarded)
        return SideScore(0, False, points, 0, 0, 0, 0, points)
    is_set = bid > 0 and (counted + awarded < bid or (reneged and rules.renege == "set"))

    bags = 0 if is_set else max(0, counted - bid)
    if rules.failed_nil_tricks == "bags":
        bags += nil_tricks
    penalties = (bags_held + bags) // rules.bag_limit if rules.bag_limit else 0

    contract_points = _contract_points(rules, bid, is_set, tally.blind)
    bag_points = bags * rules.bag_points
    bag_penalty = -penalties * rules.bag_penalty
    nil_points = _nil_points(rules, tally, reneged)
    total = contract_points + bag_points + bag_penalty + nil_points
    return SideScore(bid, is_set, contract_points, bags, bag_points, bag_penalty, nil_points, total)


def _contract_points(rules: Ruleset, bid: int, is_set: bool, blind: bool) -> int:
    if blind and rules.blind_bid:
        lost = 20 if rules.blind_bid.lose == "double" else 10
        return -lost * bid if is_set else 20 * bid
    if rules.ten_bid and bid >= TEN_BID:
        return -rules.ten_bid.set if is_set else rules.ten_bid.made
    if is_set:
        return -10 * bid if rules.set_scoring == "minus_bid" else 0
    return 10 * bid


def _nil_points(rules: Ruleset, tally: Tally, reneged: bool) -> int:
    bets = [
        (rules.blind_nil_value if bid == BLIND_NIL else rules.nil_value or 0, taken == 0 and not reneged)
        for bid, taken in zip(tally.bids, tally.tricks, strict=True)
        if is_nil(bid)
    ]
    if rules.double_nil == "joint" and len(bets) == 2 and tally.bids[0] == tally.bids[1]:
        bets = [(sum(value for value, _ in bets), all(made for _, made in bets))]
    return sum(value if made else -value for value, made in bets)
