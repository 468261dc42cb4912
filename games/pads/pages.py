"""What a pad's pages show."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any, Literal

import msgspec
from django.urls import reverse

from games.common.links import absolute
from games.common.points import format_points
from games.common.stale import Seen
from games.engine import SIDES
from games.engine.paper import MAX_ADJUSTMENT, MAX_NOTE, PaperHand
from games.engine.sheet import DecidedBy
from games.house_rules.sentences import rules_in_brief

from . import entry
from .access import OpenPad
from .entry import Fields
from .working import bid_text, totals, working

Step = Literal["bids", "tricks", "hand"]
"""What the form asks for. A correction asks for the whole hand."""


def version(opened: OpenPad) -> str:
    """Changes whenever the page would. An empty match's pad takes up new rules without a revision."""
    return f"{opened.pad.revision}-{_digest(opened.pad.rules, opened.host_version)}"


def _setup(opened: OpenPad) -> str:
    """Changes whenever the form's keys would."""
    return _digest(opened.names, opened.pad.rules)


def _digest(*parts: object) -> str:
    return sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:12]


def seen(opened: OpenPad) -> Seen:
    pad = opened.pad
    facts = {"Players": opened.title, "Rules": rules_in_brief(pad.ruleset)}
    for number, hand in enumerate([*pad.written, pad.in_play], 1):
        if said := " ".join(_in_words(opened, hand)):
            facts[f"Hand {number}"] = said
    return Seen(facts, pad.revision)


def _in_words(opened: OpenPad, hand: PaperHand) -> Iterator[str]:
    names = opened.names

    def by_name(numbers: Mapping[Any, Any]) -> str:
        return ", ".join(f"{names[who]} {bid_text(numbers[who])}" for who in names if who in numbers)

    if hand.bids:
        yield f"Bids: {by_name(hand.bids)}."
    if hand.blind:
        yield f"{names[hand.blind]} bid blind."
    if hand.tricks:
        yield f"{opened.pad.ruleset.trick_word.capitalize()}s: {by_name(hand.tricks)}."
    if hand.renege:
        yield f"{names[hand.renege]} reneged."
    if hand.last:
        yield "Time was called."
    if hand.adjust:
        yield f"Adjusted: {by_name({side: format_points(points, '+') for side, points in hand.adjust.items()})}."
    if hand.note:
        yield f"Note: {hand.note}"


def overview(opened: OpenPad) -> dict[str, Any]:
    pad, names = opened.pad, opened.names
    sheet = pad.sheet
    hands = [
        {
            "number": number,
            "last": hand.last,
            "boston": line.boston,
            "note": hand.note,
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
        "by_boston": sheet.decided_by == DecidedBy.BOSTON,
        "hands": hands[::-1],
        "uncounted": len(pad.hands) - len(hands),
        "number": len(pad.hands) + 1,
        "bids_made": [(names[side], entry.bid_note(pad.bids, side, pad.blind)) for side in SIDES if pad.bids],
        "share_url": absolute(pad.get_absolute_url()),
        "keeper_url": absolute(pad.keeper_url) if opened.has_key else "",
        "state": _state(opened) if opened.has_key else None,
    }


def _state(opened: OpenPad) -> dict[str, Any]:
    """What a scorer's script needs to go on with no connection, and to compare its hands with the pad's."""
    pad = opened.pad
    return {
        "api": reverse("api-pad-detail", args=[pad.key]),
        "version": version(opened),
        "revision": pad.revision,
        "names": opened.names,
        "word": pad.ruleset.trick_word,
        "hands": msgspec.to_builtins(pad.written),
        "inPlay": {"bids": pad.bids, "blind": pad.in_play.blind} if pad.bids else None,
        "firstBidsItself": pad.ruleset.first_hand == "bids_itself",
        "blindSides": [entry.blind_sides(pad.sheet, number) for number in range(1, len(pad.sheet.lines) + 2)],
        "isOver": bool(pad.sheet.winner),
        "closed": opened.closed,
    }


def entering(opened: OpenPad, step: Step | None = None, typed: Fields | None = None) -> dict[str, Any]:
    """The next hand. The bids travel with the tricks, so that a hand sent twice can be recognized."""
    pad = opened.pad
    if pad.sheet.bids_itself or not step:
        step = "tricks" if pad.bids or pad.sheet.bids_itself else "bids"
    bids = entry.fields_of_hand(pad.in_play) if pad.bids else entry.habit(opened, "bids")
    return _form(opened, len(pad.hands) + 1, step, typed or bids | entry.habit(opened, "tricks"))


def correcting(opened: OpenPad, number: int, typed: Fields | None = None) -> dict[str, Any]:
    fields = typed or entry.fields_of_hand(opened.pad.written[number - 1])
    page = {"opened": opened, "seen": seen(opened), "is_last": number == len(opened.pad.hands)}
    return _form(opened, number, "hand", fields) | hand_news(opened, number) | page


def hand_news(opened: OpenPad, number: int) -> dict[str, Any]:
    """How a hand now reads, for a page that is correcting it. It has no words once it is removed."""
    words = [word for hand in opened.pad.written[number - 1 : number] for word in _in_words(opened, hand)]
    return {"number": number, "version": version(opened), "written": " ".join(words)}


def _form(opened: OpenPad, number: int, step: Step, fields: Fields) -> dict[str, Any]:
    rules = opened.pad.ruleset
    return {
        "number": number,
        "step": step,
        "setup": _setup(opened),
        "rules": rules,
        "fields": fields,
        "bids_itself": number == 1 and rules.first_hand == "bids_itself",
        "bid_blocks": entry.bid_blocks(opened, fields, number),
        "trick_blocks": entry.trick_blocks(opened, fields),
        "adjustments": entry.adjustments(opened, fields),
        "max_adjustment": MAX_ADJUSTMENT,
        "max_note": MAX_NOTE,
    }
