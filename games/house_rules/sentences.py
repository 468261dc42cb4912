"""A ruleset in plain sentences, one for each topic. A sentence that the standard game lacks is a difference."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from games.engine import PRESETS, Card, Ruleset
from games.engine.bidding import SUICIDE_MINIMUM
from games.engine.cards import card_name


class Description(NamedTuple):
    differences: tuple[str, ...]
    as_standard: tuple[str, ...]


def describe(rules: Ruleset) -> Description:
    standard, own = _sentences(Ruleset()), _sentences(rules)
    return Description(tuple(s for s in own if s not in standard), tuple(s for s in own if s in standard))


@lru_cache(maxsize=256)
def rules_name(rules: Ruleset) -> str:
    """A short label: "Jokers", "Standard to 300" or "Classic, with changes"."""
    for name in dict.fromkeys([rules.preset, *PRESETS]):
        preset = Ruleset.parse({"preset": name})
        if _sentences(replace(rules, target=preset.target)) == _sentences(preset):
            return name.capitalize() + ("" if rules.target == preset.target else f" to {rules.target}")
    return f"{rules.preset.capitalize()}, with changes"


def _sentences(rules: Ruleset) -> tuple[str, ...]:
    return tuple(sentence for topic in _TOPICS if (sentence := topic(rules)))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _cards(cards: tuple[Card, ...], joint: str) -> str:
    return joint.join(map(card_name, cards))


def _target(rules: Ruleset) -> str:
    return f"The game is to {rules.target} points."


def _floor(rules: Ruleset) -> str:
    return f"The game ends if a side falls to −{-rules.floor}." if rules.floor else ""


def _max_hands(rules: Ruleset) -> str:
    return f"After {_count(rules.max_hands, 'hand')}, the higher score wins." if rules.max_hands else ""


def _time_limit(rules: Ruleset) -> str:
    if not rules.time_limit_minutes:
        return ""
    return f"After {_count(rules.time_limit_minutes, 'minute')}, the hand in progress is the last."


def _sets_to_lose(rules: Ruleset) -> str:
    if not rules.sets_to_lose:
        return ""
    times = {1: "once", 2: "twice"}.get(rules.sets_to_lose, f"{rules.sets_to_lose} times")
    return f"A side that is set {times} loses, whatever the score."


def _deck(rules: Ruleset) -> str:
    deck = rules.cards
    if not deck.top_trumps:
        return "Spades are trumps, and aces are high."
    return (
        f"Trumps run {_cards(deck.top_trumps, ', ')}, then the spades from the ace down. "
        f"The {_cards(deck.left_out, ' and ')} are left out."
    )


def _leading(rules: Ruleset) -> str:
    if rules.lead_spades == "anytime":
        return "Spades may be led at any time."
    return "Spades cannot be led until one has been played, unless the leader holds nothing else."


def _bidding(rules: Ruleset) -> str:
    return {
        "free": "Each player bids once, and partners’ bids total at most 13.",
        "whiz": "Each player bids the number of spades they hold, or nil.",
        "mirror": "Each player bids the number of spades they hold. With none, that is nil.",
        "suicide": f"One partner must bid nil, and the other at least {SUICIDE_MINIMUM}.",
    }[rules.bidding]


def _board(rules: Ruleset) -> str:
    return f"Partners must bid at least {rules.min_team_bid} between them." if rules.min_team_bid else ""


def _contract_made(rules: Ruleset) -> str:
    return "A contract made scores 10 for each trick bid."


def _contract_set(rules: Ruleset) -> str:
    cost = "loses 10 for each trick bid" if rules.set_scoring == "minus_bid" else "scores nothing for its contract"
    return f"A side that is set {cost}."


def _ten_bid(rules: Ruleset) -> str:
    if not rules.ten_bid:
        return ""
    return f"A contract of 10 or more wins {rules.ten_bid.made} if made, and loses {rules.ten_bid.set} if set."


def _bag_points(rules: Ruleset) -> str:
    return f"Each trick over the contract is a bag, worth {'1 point' if rules.bag_points else 'no points'}."


def _bag_penalty(rules: Ruleset) -> str:
    if not rules.bag_limit or not rules.bag_penalty:
        return "There is no penalty for bags."
    bags = "bag costs" if rules.bag_limit == 1 else f"{rules.bag_limit} bags cost"
    return f"Every {bags} {_count(rules.bag_penalty, 'point')}."


def _nil(rules: Ruleset) -> str:
    if rules.nil_value is None:
        return "There is no nil: everyone bids at least 1."
    return f"Nil wins or loses {rules.nil_value}."


def _failed_nil(rules: Ruleset) -> str:
    fate = {
        "ignored": "do not help the partner, and are not bags",
        "bags": "are bags, and do not help the partner",
        "help": "count toward the partner’s contract",
    }[rules.failed_nil_tricks]
    return f"A failed nil’s tricks {fate}." if rules.nil_value else ""


def _double_nil(rules: Ruleset) -> str:
    if rules.nil_value is None or rules.bidding == "suicide" or rules.min_team_bid:
        return ""
    if rules.double_nil == "separate":
        return "If both partners bid nil, each is scored on its own."
    return "If both partners bid nil, it is one bet of twice the value."


def _blind_nil(rules: Ruleset) -> str:
    if rules.blind_nil == "never":
        return "There is no blind nil." if rules.nil_value else ""
    who = f" Only a side {rules.blind_nil_deficit} or more behind may bid it." if rules.blind_nil == "behind" else ""
    return f"Blind nil, bid before seeing your cards, wins or loses {rules.blind_nil_value}.{who}"


def _blind_pass(rules: Ruleset) -> str:
    if rules.blind_nil == "never" or not rules.blind_nil_pass:
        return ""
    return f"A blind nil bidder swaps {_count(rules.blind_nil_pass, 'card')} with their partner."


def _renege(rules: Ruleset) -> str:
    cost = "sets the offenders" if rules.renege == "set" else "gives three tricks to the other side"
    return f"With real cards, a renege (not following suit when able) {cost}."


_TOPICS: tuple[Callable[[Ruleset], str], ...] = (
    _target,
    _floor,
    _max_hands,
    _time_limit,
    _sets_to_lose,
    _deck,
    _leading,
    _bidding,
    _board,
    _contract_made,
    _contract_set,
    _ten_bid,
    _bag_points,
    _bag_penalty,
    _nil,
    _failed_nil,
    _double_nil,
    _blind_nil,
    _blind_pass,
    _renege,
)
