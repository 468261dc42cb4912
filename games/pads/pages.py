"""What a pad's pages show."""

from typing import Any

from games.common.links import absolute
from games.engine import SIDES

from . import entry
from .access import OpenPad
from .entry import Fields
from .working import totals, working


def version(opened: OpenPad) -> str:
    """Changes whenever a watcher's page would."""
    return f"{opened.pad.updated_at.timestamp()}-{bool(opened.closed)}"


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
        "totals": totals(opened.pad.sheet, opened.names),
        "number": number,
        "fields": fields,
        "bid_blocks": entry.bid_blocks(opened, fields, number),
        "trick_blocks": entry.trick_blocks(opened, fields, {}),
        "is_last": number == len(opened.pad.hands),
    }
