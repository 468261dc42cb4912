"""The buttons on which a hand is entered, and reading them back. It checks nothing: the engine does."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from games.engine import BLIND_NIL, NIL, SIDES, Ruleset, Sheet, Side
from games.engine.bidding import blind_nil_allowed
from games.engine.cards import HAND_SIZE
from games.engine.paper import PaperHand, SheetError, Who
from games.engine.team_bids import team_bids

from .access import OpenPad
from .hands import has_nil, is_same
from .working import bid_text

Part = Literal["bids", "tricks"]
Fields = Mapping[str, str]
"""The form's values: `bids-N`, `tricks-EW`, `tricks-EW-together`, `blind`, `renege`, `last`, `adjust-NS`,
`adjust-NS-adds` and `note`. `static/pads/hands.js` reads and writes the same."""

_NUMBERS = [str(number) for number in range(HAND_SIZE + 1)]


class Row(NamedTuple):
    field: str
    name: str
    who: Who
    note: str
    choices: list[str]
    value: str

    @property
    def is_side(self) -> bool:
        return isinstance(self.who, Side)


class Block(NamedTuple):
    """One side's rows: one for each partner, one for the two together, or all three to choose from."""

    side: Side
    name: str
    rows: list[Row]
    together: bool
    may_join: bool = True
    may_bid_blind: bool = False


class Adjustment(NamedTuple):
    side: Side
    name: str
    points: str
    adds: bool


def read(fields: Fields, part: Part) -> dict[str, int | str]:
    chosen = [who for side in SIDES for who in ((side,) if fields.get(f"{part}-{side}-together") else side.seats)]
    texts = {who.value: fields.get(f"{part}-{who}", "") for who in chosen}
    return {who: int(text) if text in _NUMBERS else text for who, text in texts.items() if text}


def read_hand(fields: Fields) -> dict[str, Any]:
    return {
        "bids": read(fields, "bids"),
        "tricks": read(fields, "tricks"),
        "blind": fields.get("blind") or None,
        "renege": fields.get("renege") or None,
        "last": bool(fields.get("last")),
        "adjust": {side.value: points for side in SIDES if (points := _read_adjustment(fields, side))},
        "note": fields.get("note", ""),
    }


def _read_adjustment(fields: Fields, side: Side) -> int | str:
    """A phone's number keys have no minus, so the sign is chosen beside them. One that is typed is believed."""
    text = fields.get(f"adjust-{side}", "").strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        return text
    return int(text) if text[0] in "-+" or fields.get(f"adjust-{side}-adds") else -int(text)


def fields_of(part: Part, entries: Mapping[str, object]) -> dict[str, str]:
    together = {f"{part}-{side}-together": "on" for side in SIDES if side in entries}
    return together | {f"{part}-{who}": str(value) for who, value in entries.items()}


def fields_of_hand(hand: PaperHand) -> dict[str, str]:
    extras = {"blind": hand.blind or "", "renege": hand.renege or "", "last": "on" * hand.last, "note": hand.note}
    for side, points in hand.adjust.items():
        extras |= {f"adjust-{side}": str(abs(points)), f"adjust-{side}-adds": "on" * (points > 0)}
    return fields_of("bids", hand.bids) | fields_of("tricks", hand.tricks) | extras


def is_on_pad(opened: OpenPad, fields: Fields, number: int) -> bool:
    """Whether another phone has already entered just what these fields say."""
    pad = opened.pad
    if number > len(pad.hands) + 1:
        return False
    hand = [*pad.written, pad.in_play][number - 1]
    if fields.get("step") == "bids":
        return (read(fields, "bids"), fields.get("blind") or None) == (hand.bids, hand.blind)
    try:
        return is_same(PaperHand.parse(read_hand(fields), number), hand)
    except SheetError:
        return False


def habit(opened: OpenPad, part: Part) -> dict[str, str]:
    """Together for a side that has just bid so, else as it last chose. A hand with a nil offers no choice."""
    fields, written = {}, opened.pad.written
    for side in SIDES:
        free = [getattr(hand, part) for hand in written if not has_nil(hand.bids, side)]
        if side in opened.pad.bids or (free and side in free[-1]):
            fields[f"{part}-{side}-together"] = "on"
    return fields


def blind_sides(sheet: Sheet, number: int) -> list[Side]:
    """Those that may bid blind, or blind nil, in a hand of the sheet or the next."""
    lines = sheet.lines[: number - 1]
    before = Sheet(sheet.rules, lines[-1].totals, lines) if lines else Sheet(sheet.rules)
    return [side for side in SIDES if before.blind_bids(side) or blind_nil_allowed(sheet.rules, before.deficit(side))]


def bid_blocks(opened: OpenPad, fields: Fields, number: int) -> list[Block]:
    rules, offered = opened.pad.ruleset, blind_sides(opened.pad.sheet, number)
    blocks = []
    for side in SIDES:
        by_player = [NIL] * bool(rules.nil_value) + _NUMBERS[1:]
        by_side = [str(bid) for bid in team_bids(rules)] if rules.bidding == "team" else _NUMBERS[1:]
        rows = [
            _row(opened, fields, "bids", who, by_side if who == side else by_player)
            for who in _entrants(rules, side)
            if who != side or rules.bidding != "suicide"
        ]
        is_blind = fields.get("blind") == side or any(row.value == BLIND_NIL for row in rows)
        together = bool(fields.get(f"bids-{side}-together"))
        blocks.append(Block(side, opened.names[side], rows, together, may_bid_blind=is_blind or side in offered))
    return blocks


def trick_blocks(opened: OpenPad, fields: Fields) -> list[Block]:
    """The bids among the fields are shown beside the names."""
    blocks, bids = [], read(fields, "bids")
    for side in SIDES:
        rows = [
            _row(opened, fields, "tricks", who, _NUMBERS)._replace(note=bid_note(bids, who, fields.get("blind")))
            for who in _entrants(opened.pad.ruleset, side)
        ]
        may_join = not has_nil(bids, side)
        together = may_join and bool(fields.get(f"tricks-{side}-together"))
        blocks.append(Block(side, opened.names[side], rows, together, may_join))
    return blocks


def adjustments(opened: OpenPad, fields: Fields) -> list[Adjustment]:
    return [
        Adjustment(side, opened.names[side], fields.get(f"adjust-{side}", ""), bool(fields.get(f"adjust-{side}-adds")))
        for side in SIDES
    ]


def bid_note(bids: Mapping[str, Any], who: Who, blind: str | None = None) -> str:
    """Such as "bid 4", "bid blind 6" or, for a side that bid by player, "bid nil + 4"."""
    parts = (who, *who.seats) if isinstance(who, Side) else (who,)
    said = " + ".join(bid_text(bids[part]) for part in parts if part in bids)
    return said and f"bid {'blind ' * (who == blind)}{said}"


def _entrants(rules: Ruleset, side: Side) -> tuple[Who, ...]:
    return (side,) if rules.bidding == "team" else (*side.seats, side)


def _row(opened: OpenPad, fields: Fields, part: Part, who: Who, choices: list[str]) -> Row:
    field = f"{part}-{who}"
    return Row(field, opened.names[who], who, "", choices, fields.get(field, ""))
