"""Everything that writes on a pad. Each takes the pad's key, and gives the pad as it then stands."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta

import msgspec
from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils import timezone

from games.common.text import one_line
from games.engine import SEATS, Ruleset, Side, paper
from games.engine.paper import PaperHand, SheetError
from games.host import get_host
from games.limits import NAME_LENGTH

from .access import OpenPad, lock_pad, open_pad
from .hands import is_same, under_rules
from .models import Pad

KEEP_EMPTY = timedelta(days=7)
KEEP_WRITTEN = timedelta(days=365)


class OutOfStepError(ValidationError):
    """The writer had not seen the pad as it now is: usually, two phones are keeping it."""


def create_pad(rules: Ruleset, names: Mapping[str, str]) -> Pad:
    return Pad.objects.create(rules=rules.to_dict(), names=_checked(names), expires_at=timezone.now() + KEEP_EMPTY)


def change_pad(key: str, *, rules: Ruleset | None = None, names: Mapping[str, str] | None = None) -> OpenPad:
    """New rules score every hand again, so they must allow what was bid. Seats left out keep their names."""
    with _writing(key, "rules") as opened:
        pad = _casual(opened)
        pad.names = _checked({**pad.names, **(names or {})})
        if rules:
            _change_rules(opened, rules)
    return open_pad(key)


def _change_rules(opened: OpenPad, rules: Ruleset) -> None:
    """Bids saved for the next hand go if the new rules forbid them."""
    pad = opened.pad
    written = Pad(rules=rules.to_dict(), hands=pad.hands).written
    if written and not written[0].bids and rules.first_hand != "bids_itself":
        cause = "Hand 1 was played with no bids, so the new rules must also let the first hand bid itself."
        raise ValidationError({"rules": cause})
    try:
        sheet = paper.rescore(rules, written, check=True)
    except SheetError as error:
        cause = f"{error.explain(opened.names)} To use these rules, correct that hand first."
        raise ValidationError({"rules": cause}) from None
    pad.rules, in_play = rules.to_dict(), under_rules(rules, pad.in_play, len(written) + 1)
    try:
        paper.check_bids(sheet, in_play.bids, in_play.blind)
        pad.bids = in_play.bids
    except SheetError:
        pad.bids, pad.blind = {}, ""


def delete_pad(key: str) -> None:
    opened = open_pad(key)
    opened.require_key()
    _casual(opened).delete()


def record_bids(key: str, bids: object, number: int | None = None, blind: str | None = None) -> OpenPad:
    """Note the bids of the hand about to be played. `number` says which hand the writer takes that to be."""
    with _writing(key, "bids") as opened:
        pad = opened.pad
        parsed = paper.parse_bids(bids, _next_number(pad, number))
        if blind not in (None, "", *Side):
            raise ValidationError({"blind": 'Name the side that bid blind, "NS" or "EW".'})
        paper.check_bids(pad.sheet, parsed, Side(blind) if blind else None)
        pad.bids, pad.blind = parsed, blind or ""
    return open_pad(key)


def add_hand(key: str, hand: object, number: int | None = None) -> OpenPad:
    """Given its `number`, a hand that is sent twice, or by two phones, is written once."""
    with _writing(key, "hand") as opened:
        pad = opened.pad
        parsed = PaperHand.parse(hand, number or len(pad.hands) + 1, pad.ruleset.trick_word)
        if not (number and any(is_same(parsed, each) for each in pad.written[number - 1 : number])):
            _next_number(pad, number)
            paper.add_hand(pad.sheet, parsed)
            pad.hands, pad.bids, pad.blind = [*pad.hands, msgspec.to_builtins(parsed)], {}, ""
    return open_pad(key)


def correct_hand(key: str, number: int, hand: object) -> OpenPad:
    """If the game now ends sooner, the later hands stay on the pad but do not count."""
    with _writing(key, "hand") as opened:
        pad = opened.pad
        _require_hand(pad, number)
        if number > len(pad.sheet.lines):
            raise ValidationError({"hand": f"The game was over before hand {number}, so it does not count."})
        parsed = PaperHand.parse(hand, number, pad.ruleset.trick_word)
        paper.add_hand(paper.rescore(pad.ruleset, pad.written[: number - 1]), parsed)
        pad.hands[number - 1] = msgspec.to_builtins(parsed)
        try:
            paper.rescore(pad.ruleset, pad.written, check=True)
        except SheetError as error:
            cause = f"This would make a later bid wrong. {error.explain(opened.names)} Correct that hand first."
            raise ValidationError({"hand": cause}) from None
    return open_pad(key)


def remove_hand(key: str, number: int) -> OpenPad:
    """Only the last, so that no hand changes its number and a second tap removes nothing more.

    Any bids saved for the hand after it go too, since they are not this hand's.
    """
    with _writing(key, "hand") as opened:
        pad = opened.pad
        _require_hand(pad, number)
        if number != len(pad.hands):
            raise ValidationError({"hand": f"Only the last hand can be removed. Correct hand {number} instead."})
        pad.hands.pop()
        pad.bids, pad.blind = {}, ""
    return open_pad(key)


@contextmanager
def _writing(key: str, field: str) -> Iterator[OpenPad]:
    with lock_pad(key) as opened:
        if opened.closed:
            raise ValidationError(opened.closed)
        pad, before = opened.pad, deepcopy(_contents(opened.pad))
        try:
            yield opened
        except SheetError as error:
            raise ValidationError({field: error.explain(opened.names)}) from None
        if _contents(pad) == before:
            return
        pad.updated_at, pad.revision = timezone.now(), pad.revision + 1
        if pad.hosted:
            get_host().pad_changed(pad.pk)
        else:
            pad.expires_at = pad.updated_at + (KEEP_WRITTEN if pad.hands else KEEP_EMPTY)
        pad.save()


def _contents(pad: Pad) -> tuple[object, ...]:
    return pad.names, Ruleset.parse(pad.rules), pad.hands, pad.bids, pad.blind


def _casual(opened: OpenPad) -> Pad:
    if opened.pad.hosted:
        raise ValidationError("This pad belongs to a league match, which sets its names and rules, and keeps it.")
    return opened.pad


def _next_number(pad: Pad, expected: int | None) -> int:
    number = len(pad.hands) + 1
    if expected not in (None, number):
        raise OutOfStepError(
            {"number": f"The pad is at hand {number}, not {expected}. Is another phone keeping it too?"}
        )
    return number


def _require_hand(pad: Pad, number: int) -> None:
    if not 1 <= number <= len(pad.hands):
        raise Http404(f"There is no hand {number} on this pad.")


def _checked(names: Mapping[str, str]) -> dict[str, str]:
    lines = {seat.value: one_line(names.get(seat, ""), seat.value, most=NAME_LENGTH) for seat in SEATS}
    return {seat: line for seat, line in lines.items() if line}
