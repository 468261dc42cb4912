"""Games played with real cards, where only the bids and the tricks are written down."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from unicodedata import category

from msgspec import Struct, field

from .bidding import BLIND_NIL, NIL, Bid, bid_fault, blind_nil_allowed, blind_nil_rule, contract, is_nil
from .cards import HAND_SIZE, SPADES
from .options import MAX_HANDS
from .rules import Ruleset
from .scoring import Tally
from .seats import SEATS, SIDES, Seat, Side, T
from .sheet import Sheet
from .team_bids import blind_bid_rule, team_bid_fault

MAX_ADJUSTMENT = 2000
MAX_NOTE = 200
_NEEDED = "The {} are needed, by seat (N, E, S, W) or by side (NS, EW)."

Who = Seat | Side
"""A bid or a count of tricks belongs to one player, or to two partners together."""

COMPASS: Mapping[Who, str] = {
    **{seat: seat.label for seat in SEATS},
    **{side: " and ".join(seat.label for seat in side.seats) for side in SIDES},
}


class SheetError(ValueError):
    """A sheet that cannot be right: the hand, counted from 1, whose entry is at fault, and the cause."""

    def __init__(self, hand: int, cause: str, who: Who | None = None) -> None:
        self.hand, self.cause, self.who = hand, cause, who
        super().__init__(self.explain(COMPASS))

    def explain(self, names: Mapping[Who, str]) -> str:
        return f"Hand {self.hand}" + (f", {names[self.who]}" if self.who else "") + f": {self.cause}"


class PaperHand(Struct, frozen=True, omit_defaults=True):
    """Stored as JSON, so its fields are a format. The keys of `bids` and `tricks` are seats or sides.

    A hand that bids itself has no bids.
    """

    bids: dict[str, Bid]
    tricks: dict[str, int]
    renege: Side | None = None
    last: bool = False
    """Time was called."""
    blind: Side | None = None
    adjust: dict[str, int] = field(default_factory=dict)
    """A house's own penalties and bonuses, by side."""
    note: str = ""

    @classmethod
    def parse(cls, given: object, number: int, word: str = "trick") -> PaperHand:
        """Read hand `number` from JSON. Whether the rules allow it is for `add_hand` to say."""
        if not isinstance(given, Mapping):
            raise SheetError(number, "A hand is an object with bids and tricks.")
        for name in given.keys() - cls.__struct_fields__:
            raise SheetError(
                number, f"A hand has bids, tricks, renege, last, blind, adjust and note, but no {name!r:.40}."
            )
        bids = {} if given.get("bids") in (None, {}) else parse_bids(given["bids"], number)
        tricks = _entries(given.get("tricks"), "tricks", number, f"The {word}s are missing.")
        for who, taken in tricks.items():
            if type(taken) is not int or not 0 <= taken <= HAND_SIZE:
                raise SheetError(number, "Tricks are a whole number from 0 to 13.", who)
        renege, last = given.get("renege"), given.get("last", False)
        if renege not in (None, *SIDES):
            raise SheetError(number, 'A renege names the offenders, "NS" or "EW".')
        if not isinstance(last, bool):
            raise SheetError(number, '"last" is true or false.')
        if (blind := given.get("blind")) not in (None, *SIDES):
            raise SheetError(number, '"blind" names the side that bid blind, "NS" or "EW".')
        taken_by = {str(who): taken for who, taken in tricks.items()}
        adjust, note = _parse_adjust(given.get("adjust"), number), _parse_note(given.get("note"), number)
        return cls(bids, taken_by, renege and Side(renege), last, blind and Side(blind), adjust, note)

    def tally(self, side: Side) -> Tally:
        bids, tricks = _of_side(self.bids, side), _of_side(self.tricks, side)
        if len(bids) != len(tricks):
            bids, tricks = (contract(bids),) if bids else (), (sum(tricks),)
        return Tally(bids, tricks, self.blind == side)


def parse_bids(given: object, number: int) -> dict[str, Bid]:
    bids = _entries(given, "bids", number, "The bid is missing.")
    for who, bid in bids.items():
        if type(bid) is not int and not is_nil(bid):
            raise SheetError(number, 'A bid is a whole number, "nil" or "blind_nil".', who)
    return {str(who): bid or NIL for who, bid in bids.items()}


def check_bids(sheet: Sheet, bids: Mapping[str, Bid], blind: Side | None = None) -> None:
    """Refuse bids that the rules forbid in the sheet's next hand. Nobody's spades are known, so those go on trust."""
    number = len(sheet.lines) + 1
    if sheet.winner:
        raise SheetError(number, f"The game was already over after hand {number - 1}.")
    if sheet.bids_itself:
        if bids or blind:
            raise SheetError(number, "The first hand bids itself, so it has no bids.")
        return
    if not bids:
        raise SheetError(number, _NEEDED.format("bids"))
    if blind and not sheet.blind_bids(blind):
        raise SheetError(number, blind_bid_rule(sheet.rules), blind)
    for side in SIDES:
        for who, fault in _bid_faults(sheet, side, bids, blind == side):
            if fault:
                raise SheetError(number, fault, who)


def _bid_faults(sheet: Sheet, side: Side, bids: Mapping[str, Bid], blind: bool) -> Iterator[tuple[Who, str | None]]:
    rules = sheet.rules
    if rules.bidding == "team":
        yield side, team_bid_fault(rules, bids[side], blind=blind) if side in bids else "Give one bid for the side."
    elif side in bids:
        yield side, _joint_bid_fault(rules, bids[side])
    else:
        for seat in side.seats:
            yield seat, _blind_fault(sheet, side, bids[seat]) or bid_fault(rules, bids[seat], None)
        first, second = _of_side(bids, side)
        yield side, bid_fault(rules, second, first)


def add_hand(sheet: Sheet, hand: PaperHand) -> Sheet:
    """The sheet with one more hand, or `SheetError`."""
    number = len(sheet.lines) + 1
    check_bids(sheet, hand.bids, hand.blind)
    for side in SIDES:
        if side in hand.tricks and any(map(is_nil, _of_side(hand.bids, side))):
            raise SheetError(number, f"With a nil, each partner's {sheet.rules.trick_word}s are needed.", side)
    if (total := sum(hand.tricks.values())) != HAND_SIZE:
        raise SheetError(number, f"The {sheet.rules.trick_word}s total {total}, but a hand has 13.")
    return _scored(sheet, hand)


def score_sheet(start: Sheet, hands: object) -> Sheet:
    """Read, check and score a JSON list of hands."""
    if not isinstance(hands, list):
        raise SheetError(1, "The hands are a list.")
    if len(hands) > MAX_HANDS:
        raise SheetError(MAX_HANDS + 1, f"A score sheet holds at most {MAX_HANDS} hands.")
    sheet = start
    for number, given in enumerate(hands, 1):
        sheet = add_hand(sheet, PaperHand.parse(given, number, sheet.rules.trick_word))
    return sheet


def rescore(rules: Ruleset, hands: Iterable[PaperHand], *, check: bool = False) -> Sheet:
    """Score hands already written, up to the end of the game, which a correction may have brought forward."""
    sheet = Sheet(rules)
    for hand in hands:
        if not sheet.winner:
            sheet = add_hand(sheet, hand) if check else _scored(sheet, hand)
    return sheet


def _scored(sheet: Sheet, hand: PaperHand) -> Sheet:
    tallies = hand.tally(Side.NS), hand.tally(Side.EW)
    adjust = hand.adjust.get(Side.NS, 0), hand.adjust.get(Side.EW, 0)
    return sheet.add(tallies, renege=hand.renege, last=hand.last, adjust=adjust, note=hand.note)


def _parse_adjust(given: object, number: int) -> dict[str, int]:
    if given is None:
        return {}
    if not isinstance(given, Mapping) or not given.keys() <= set(SIDES):
        raise SheetError(number, 'An adjustment is given by side, such as {"NS": -30}.')
    for side, points in given.items():
        if type(points) is not int or abs(points) > MAX_ADJUSTMENT:
            cause = f"An adjustment is a whole number from -{MAX_ADJUSTMENT} to {MAX_ADJUSTMENT}."
            raise SheetError(number, cause, Side(side))
    return {side.value: given[side] for side in SIDES if given.get(side)}


def _parse_note(given: object, number: int) -> str:
    if given is None:
        return ""
    if not isinstance(given, str) or len(given) > MAX_NOTE:
        raise SheetError(number, f"A note is text of at most {MAX_NOTE} characters.")
    note = " ".join(given.split())
    if any(category(character) in ("Cc", "Cs") for character in note):
        raise SheetError(number, "A note cannot hold control characters.")
    return note


def _of_side(entries: Mapping[str, T], side: Side) -> tuple[T, ...]:
    return tuple(entries[who] for who in (side, *side.seats) if who in entries)


def _entries(given: object, what: str, number: int, missing: str) -> dict[Who, Any]:
    """Each side's entry, or else both of its players'."""
    if not isinstance(given, Mapping):
        raise SheetError(number, _NEEDED.format(what))
    for name in given.keys() - COMPASS.keys():
        raise SheetError(number, f"There is no seat or side {name!r:.40} in the {what}. Use N, E, S, W, NS or EW.")
    for side in SIDES:
        absent = [seat for seat in side.seats if seat not in given]
        if side in given and len(absent) < 2:
            raise SheetError(number, f"Give the {what} by player or for the side, not both.", side)
        if side not in given and absent:
            raise SheetError(number, missing, side if len(absent) == 2 else absent[0])
    return {who: given[who] for who in COMPASS if who in given}


def _blind_fault(sheet: Sheet, side: Side, bid: Bid) -> str | None:
    if bid != BLIND_NIL or blind_nil_allowed(sheet.rules, sheet.deficit(side)):
        return None
    return blind_nil_rule(sheet.rules)


def _joint_bid_fault(rules: Ruleset, bid: Bid) -> str | None:
    if rules.bidding == "suicide" or (is_nil(bid) and rules.nil_value):
        return "A nil belongs to one player, so each partner's bid is needed."
    lowest = max(rules.min_team_bid, 1 if rules.nil_value else 2)
    deck = rules.cards
    highest = HAND_SIZE if rules.bidding == "free" else len(deck.of_suit(deck.cards, SPADES))
    if contract([bid]) < lowest:
        return f"Partners' bids must total at least {lowest}."
    return f"Partners' bids total at most {highest}." if contract([bid]) > highest else None
