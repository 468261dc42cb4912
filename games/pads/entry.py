"""The buttons on which a hand is entered, and reading them back. It checks nothing: the engine does."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from games.engine import NIL, SIDES, Side
from games.engine.bidding import blind_nil_allowed, is_nil
from games.engine.cards import HAND_SIZE
from games.engine.paper import PaperHand, Who, rescore

from .access import OpenPad
from .working import bid_text

Part = Literal["bids", "tricks"]
Fields = Mapping[str, str]
"""The form's values: `bids-N`, `tricks-EW`, `tricks-EW-together`, `renege`, `last`."""

_NUMBERS = [str(number) for number in range(HAND_SIZE + 1)]


class Row(NamedTuple):
    field: str
    name: str
    note: str
    choices: list[str]
    offers_blind: bool
    value: str
    is_side: bool


class Block(NamedTuple):
    """One side's rows: one for each partner, and one for the two together if the hand allows."""

    side: Side
    name: str
    rows: list[Row]
    may_join: bool
    together: bool


def read(fields: Fields, part: Part) -> dict[str, int | str]:
    chosen = [who for side in SIDES for who in ((side,) if fields.get(f"{part}-{side}-together") else side.seats)]
    texts = {who.value: fields.get(f"{part}-{who}", "") for who in chosen}
    return {who: int(text) if text in _NUMBERS else text for who, text in texts.items() if text}


def read_hand(fields: Fields) -> dict[str, Any]:
    extras = {"renege": fields.get("renege") or None, "last": bool(fields.get("last"))}
    return {"bids": read(fields, "bids"), "tricks": read(fields, "tricks"), **extras}


def fields_of(part: Part, entries: Mapping[str, object]) -> dict[str, str]:
    together = {f"{part}-{side}-together": "on" for side in SIDES if side in entries}
    return together | {f"{part}-{who}": str(value) for who, value in entries.items()}


def fields_of_hand(hand: PaperHand) -> dict[str, str]:
    extras = {"renege": hand.renege or "", "last": "on" if hand.last else ""}
    return fields_of("bids", hand.bids) | fields_of("tricks", hand.tricks) | extras


def is_on_pad(opened: OpenPad, fields: Fields, number: int) -> bool:
    """Whether another phone has already entered just what these fields say."""
    pad = opened.pad
    hand = pad.written[number - 1] if number <= len(pad.hands) else None
    if fields.get("step") == "bids":
        return read(fields, "bids") == (hand.bids if hand else pad.bids if number == len(pad.hands) + 1 else None)
    return hand is not None and read_hand(fields) == read_hand(fields_of_hand(hand))


def habit(opened: OpenPad, part: Part) -> dict[str, str]:
    """Together for a side that has just bid so, else as it last chose. A hand with a nil offers no choice."""
    fields, written = {}, opened.pad.written
    for side in SIDES:
        free = [getattr(hand, part) for hand in written if not _has_nil(hand.bids, side)]
        if side in opened.pad.bids or (free and side in free[-1]):
            fields[f"{part}-{side}-together"] = "on"
    return fields


def bid_blocks(opened: OpenPad, fields: Fields, number: int) -> list[Block]:
    rules = opened.pad.ruleset
    before = rescore(rules, opened.pad.written[: number - 1])
    choices = [NIL] * bool(rules.nil_value) + _NUMBERS[1:]
    blocks = []
    for side in SIDES:
        blind = blind_nil_allowed(rules, before.deficit(side))
        rows = [_row(opened, fields, "bids", seat, choices)._replace(offers_blind=blind) for seat in side.seats]
        joint = _row(opened, fields, "bids", side, _NUMBERS[1:]) if rules.bidding != "suicide" else None
        blocks.append(_block(opened, fields, side, rows, joint))
    return blocks


def trick_blocks(opened: OpenPad, fields: Fields, bids: Mapping[str, Any]) -> list[Block]:
    """`bids` are the settled ones, if any, to be shown beside the names."""
    blocks = []
    for side in SIDES:
        *rows, joint = (
            _row(opened, fields, "tricks", who, _NUMBERS)._replace(note=bid_note(bids, who))
            for who in (*side.seats, side)
        )
        blocks.append(_block(opened, fields, side, rows, None if _has_nil(bids, side) else joint))
    return blocks


def bid_note(bids: Mapping[str, Any], who: Who) -> str:
    """Such as "bid 4" or, for a side that bid by player, "bid nil + 4"."""
    parts = (who, *who.seats) if isinstance(who, Side) else (who,)
    said = " + ".join(bid_text(bids[part]) for part in parts if part in bids)
    return said and f"bid {said}"


def _has_nil(bids: Mapping[str, Any], side: Side) -> bool:
    return any(is_nil(bids.get(seat)) for seat in side.seats)


def _row(opened: OpenPad, fields: Fields, part: Part, who: Who, choices: list[str]) -> Row:
    field = f"{part}-{who}"
    return Row(field, opened.names[who], "", choices, False, fields.get(field, ""), isinstance(who, Side))


def _block(opened: OpenPad, fields: Fields, side: Side, rows: list[Row], joint: Row | None) -> Block:
    if joint is None:
        return Block(side, opened.names[side], rows, may_join=False, together=False)
    together = bool(fields.get(f"{joint.field}-together"))
    return Block(side, opened.names[side], [*rows, joint], may_join=True, together=together)
