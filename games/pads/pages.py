"""What a pad's pages show."""

from collections.abc import Mapping
from typing import Any

from games.common.links import absolute
from games.common.stale import Seen
from games.engine import SIDES
from games.house_rules.sentences import rules_in_brief

from . import entry
from .access import OpenPad
from .entry import Fields
from .working import bid_text, totals, working


def version(opened: OpenPad) -> str:
    """Changes whenever a watcher's page would."""
    return f"{opened.pad.revision}-{bool(opened.closed)}"


def seen(opened: OpenPad) -> Seen:
    pad, names = opened.pad, opened.names

    def by_name(numbers: Mapping[Any, Any]) -> str:
        return ", ".join(f"{names[who]} {bid_text(numbers[who])}" for who in names if who in numbers)

    facts = {"Players": opened.title, "Rules": rules_in_brief(pad.ruleset)}
    for number, hand in enumerate(pad.written, 1):
        notes = f" {names[hand.renege]} reneged." if hand.renege else ""
        notes += " Time was called." * hand.last
        facts[f"Hand {number}"] = f"Bids: {by_name(hand.bids)}. Tricks: {by_name(hand.tricks)}.{notes}"
    if pad.bids:
        facts[f"Hand {len(pad.hands) + 1}"] = f"Bids: {by_name(pad.bids)}."
    return Seen(facts, pad.revision)


def overview(opened: OpenPad) -> dict[str, Any]:
    pad, names = opened.pad, opened.names
    sheet = pad.sheet
    hands = [
        {
            "number": number,
            "last": hand.last,
            "sides": [working(pad.ruleset, hand, line, side, names) for side in SIDES],
        }
        for number, (hand, line) in enumerate(zip(pad.written, sheet.lines, strict=False), 1)
    ]
    return {
        "opened": opened,
        "pad": pad,
        "host": opened.host,
        "version": version(opened),
        "seen": seen(opened),
        "totals": totals(sheet, names),
        "winner": sheet.winner and names[sheet.winner],
        "hands": hands[::-1],
        "uncounted": len(pad.hands) - len(hands),
        "number": len(pad.hands) + 1,
        "bids_made": [(names[side], entry.bid_note(pad.bids, side)) for side in SIDES if pad.bids],
        "share_url": absolute(pad.get_absolute_url()),
        "keeper_url": absolute(pad.keeper_url) if opened.has_key else "",
    }


def bidding(opened: OpenPad, typed: Fields | None = None) -> dict[str, Any]:
    pad = opened.pad
    fields = typed or entry.fields_of("bids", pad.bids) or entry.habit(opened, "bids")
    return {"step": "bids", "blocks": entry.bid_blocks(opened, fields, len(pad.hands) + 1)}


def counting(opened: OpenPad, typed: Fields | None = None) -> dict[str, Any]:
    """The bids travel with the form, so that a hand sent twice can be recognized."""
    fields = typed or entry.habit(opened, "tricks")
    bids = entry.read(typed, "bids") if typed else opened.pad.bids
    blocks = entry.trick_blocks(opened, fields, bids)
    return {"step": "tricks", "blocks": blocks, "fields": fields, "carried": entry.fields_of("bids", bids)}


def correcting(opened: OpenPad, number: int, typed: Fields | None = None) -> dict[str, Any]:
    fields = typed or entry.fields_of_hand(opened.pad.written[number - 1])
    return {
        "opened": opened,
        "seen": seen(opened),
        "totals": totals(opened.pad.sheet, opened.names),
        "number": number,
        "fields": fields,
        "bid_blocks": entry.bid_blocks(opened, fields, number),
        "trick_blocks": entry.trick_blocks(opened, fields, {}),
        "is_last": number == len(opened.pad.hands),
    }
