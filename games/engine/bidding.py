"""Which bids are legal."""

from collections.abc import Iterable
from typing import Final, Literal

from .cards import HAND_SIZE
from .rules import Ruleset

NIL: Final = "nil"
BLIND_NIL: Final = "blind_nil"
Bid = int | Literal["nil", "blind_nil"]

SUICIDE_MINIMUM = 4
_SEEN_BIDS: tuple[Bid, ...] = (NIL, *range(1, HAND_SIZE + 1))


def is_nil(bid: Bid | None) -> bool:
    return bid in (NIL, BLIND_NIL)


def contract(bids: Iterable[Bid | None]) -> int:
    """The sum of the number bids."""
    return sum(bid for bid in bids if isinstance(bid, int))


def blind_nil_allowed(rules: Ruleset, deficit: int) -> bool:
    """Whether a side that trails by `deficit` points may bid blind."""
    return rules.blind_nil == "always" or (rules.blind_nil == "behind" and deficit >= rules.blind_nil_deficit)


def blind_nil_rule(rules: Ruleset) -> str:
    """What to tell a player to whom blind nil is not open."""
    if rules.blind_nil == "never":
        return "There is no blind nil in this game."
    if rules.blind_nil == "behind":
        return f"Blind nil is only for a side {rules.blind_nil_deficit} or more behind, before seeing the cards."
    return "Blind nil is not open to you: you have seen your cards."


def legal_bids(rules: Ruleset, partner_bid: Bid | None, spades: int) -> tuple[Bid, ...]:
    """The bids open to a player who has seen their cards, of which `spades` are trumps."""
    return tuple(bid for bid in _SEEN_BIDS if bid_fault(rules, bid, partner_bid, spades) is None)


def bid_fault(rules: Ruleset, bid: Bid, partner_bid: Bid | None, spades: int | None = None) -> str | None:
    """Why `bid` is illegal, or None. On paper the hand is unknown, and `spades` is None."""
    if isinstance(bid, int) and not 1 <= bid <= HAND_SIZE:
        return "A bid is from 1 to 13" + ("." if rules.nil_value is None else ", or nil.")
    if is_nil(bid) and rules.nil_value is None:
        return "There is no nil in this game: bid at least 1."
    if rules.bidding in ("whiz", "mirror"):
        return None if spades is None else _spade_count_fault(rules, bid, spades)
    if partner_bid is not None:
        return _pair_fault(rules, bid, partner_bid)
    if rules.bidding == "suicide" and not is_nil(bid) and contract([bid]) < SUICIDE_MINIMUM:
        return f"Bid nil, or at least {SUICIDE_MINIMUM}."
    if bid == HAND_SIZE and rules.nil_value is None:
        return "Bid at most 12, since your partner must bid at least 1."
    return None


def _spade_count_fault(rules: Ruleset, bid: Bid, spades: int) -> str | None:
    if bid == (spades or NIL) or (rules.bidding == "whiz" and bid == NIL):
        return None
    if not spades:
        return "You hold no spades, so you must bid nil."
    return f"You must bid your number of spades, {spades}" + (", or nil." if rules.bidding == "whiz" else ".")


def _pair_fault(rules: Ruleset, bid: Bid, partner_bid: Bid) -> str | None:
    total = contract([bid, partner_bid])
    if rules.bidding == "suicide" and (is_nil(bid) == is_nil(partner_bid) or total < SUICIDE_MINIMUM):
        return f"One partner must bid nil, and the other at least {SUICIDE_MINIMUM}."
    if total > HAND_SIZE:
        return "Partners' bids total at most 13."
    if total < rules.min_team_bid:
        return f"Partners' bids must total at least {rules.min_team_bid}."
    return None
