"""A ruleset: a preset plus overrides, held as the complete set of options."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import msgspec

from .cards import DECKS, Deck
from .errors import RulesError
from .options import OPTIONS, Options
from .options import TenBid as TenBid

_JOKERS: dict[str, Any] = {
    "deck": "jokers_two_deuces",
    "target": 350,
    "min_team_bid": 4,
    "ten_bid": {"made": 200, "set": 100},
    "lead_spades": "anytime",
    "nil_value": None,
    "blind_nil": "never",
}

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {
        "floor": -200,
        "failed_nil_tricks": "bags",
        "double_nil": "separate",
        "blind_nil": "behind",
        "blind_nil_value": 200,
        "blind_nil_pass": 2,
    },
    "jokers": _JOKERS,
    "cookout": {
        **_JOKERS,
        "bidding": "team",
        "first_hand": "bids_itself",
        "blind_bid": {"min": 6, "deficit": 100, "lose": "double"},
        "boston": "wins",
        "bag_limit": None,
    },
    "quick": {"target": 250, "max_hands": 7, "floor": -200, "blind_nil": "never"},
    "whiz": {"bidding": "whiz", "blind_nil": "never"},
    "mirror": {"bidding": "mirror", "blind_nil": "never"},
    "suicide": {"bidding": "suicide", "blind_nil": "never"},
}


class Ruleset(Options, frozen=True):
    """The defaults are the standard game. Build any other with `parse`, which checks it."""

    @classmethod
    def parse(cls, given: object) -> Ruleset:
        """Read `{"preset": "standard", "target": 300}`, or raise `RulesError`."""
        if not isinstance(given, Mapping):
            raise RulesError("rules", 'Rules are an object, such as {"preset": "standard", "target": 300}.')
        preset = given.get("preset", "standard")
        if not isinstance(preset, str) or preset not in PRESETS:
            raise RulesError("preset", f"The preset {preset!r:.40} is unknown. Choose from {', '.join(PRESETS)}.")
        for name, value in given.items():
            if name != "preset":
                _check_option(name, value)
        rules = msgspec.convert({**PRESETS[preset], **given}, cls)
        _check_combination(rules)
        return rules

    def to_dict(self) -> dict[str, Any]:
        """Every option, so that a stored ruleset outlives any change to its preset."""
        options: dict[str, Any] = msgspec.to_builtins(self)
        return options

    @property
    def cards(self) -> Deck:
        return DECKS[self.deck]

    @property
    def trick_word(self) -> str:
        """What the people who play by these rules call a trick."""
        return "book" if self.bidding == "team" or self.deck != "standard" else "trick"


def _check_option(name: str, value: object) -> None:
    if name not in OPTIONS:
        hint = "".join(f" Did you mean {near}?" for near in get_close_matches(str(name)[:40], OPTIONS, n=1))
        raise RulesError("rules", f"There is no option {name!r:.40}.{hint}")
    if not OPTIONS[name].allows(value):
        raise RulesError(name, f"{name} must be {OPTIONS[name].describe()}, not {value!r:.40}.")


def _check_combination(rules: Ruleset) -> None:
    if rules.blind_bid and rules.bidding != "team":
        raise RulesError("blind_bid", "A blind bid is a side's bid: set bidding to team, or blind_bid to null.")
    if rules.bidding == "team":
        if rules.nil_value is not None:
            raise RulesError("nil_value", "team bidding has no nil: set nil_value to null.")
    elif rules.bidding != "free":
        if rules.nil_value is None:
            raise RulesError("nil_value", f"{rules.bidding} bidding needs nil, so nil_value cannot be null.")
        if rules.blind_nil != "never":
            raise RulesError("blind_nil", f"{rules.bidding} bidding has no blind nil: set blind_nil to never.")
        if rules.min_team_bid:
            raise RulesError("min_team_bid", f"{rules.bidding} bidding has no minimum bid: set min_team_bid to 0.")
    if rules.nil_value is None and rules.blind_nil != "never":
        raise RulesError("blind_nil", "With no nil_value there is no blind nil: set blind_nil to never.")
