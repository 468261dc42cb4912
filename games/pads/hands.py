"""Reading a written hand under a pad's present rules, and telling whether two phones wrote the same one."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from games.engine import NIL, SIDES, Bid, Ruleset, Side
from games.engine.bidding import contract, is_nil
from games.engine.paper import PaperHand


def under_rules(rules: Ruleset, hand: PaperHand, number: int) -> PaperHand:
    """What is stored stays as it was written, so that a change of rules can be changed back."""
    if number == 1 and rules.first_hand == "bids_itself":
        hand = replace(hand, bids={}, blind=None)
    if rules.bidding != "team":
        return hand
    return replace(hand, bids=_by_side(hand.bids), tricks=_by_side(hand.tricks))


def has_nil(bids: Mapping[str, Any], side: Side) -> bool:
    return any(is_nil(bids.get(seat)) for seat in side.seats)


def is_same(one: PaperHand, other: PaperHand) -> bool:
    """Whether they differ in nothing that counts: a note, or how partners with no nil shared their numbers."""
    return _essence(one) == _essence(other)


def _essence(hand: PaperHand) -> object:
    nils = [
        (hand.bids[seat], hand.tricks.get(seat)) for side in SIDES if has_nil(hand.bids, side) for seat in side.seats
    ]
    return replace(hand, bids=_by_side(hand.bids), tricks=_by_side(hand.tricks), note=""), nils


def _by_side(entries: Mapping[str, Bid]) -> dict[str, Any]:
    """A nil is kept, for the engine to refuse where a side has one bid."""
    parts = {side.value: [entries[who] for who in (side, *side.seats) if who in entries] for side in SIDES}
    return {side: NIL if any(map(is_nil, own)) else contract(own) for side, own in parts.items() if own}
