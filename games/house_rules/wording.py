"""How the rules form asks about each option. What the options may be is the engine's business."""

from typing import NamedTuple


class Question(NamedTuple):
    label: str
    help: str = ""
    choices: dict[str, str] | None = None
    empty: str = ""
    """What leaving it empty means, where that is allowed."""
    moot_when: tuple[str, ...] = ()
    """Another field, then the values of it that make this one pointless."""


_NO_NIL = ("nil_value", "")
_NO_BLIND_NIL = ("blind_nil", "never")

GROUPS: dict[str, dict[str, Question]] = {
    "Ending the game": {
        "target": Question("Points to win"),
        "floor": Question("Lowest score", "A side that falls this low, such as -200, ends the game.", empty="None"),
        "max_hands": Question("Most hands in a game", "Then the higher score wins.", empty="No limit"),
        "time_limit_minutes": Question(
            "Time limit in minutes", "Then the hand in progress is the last.", empty="No limit"
        ),
        "sets_to_lose": Question("Sets that lose the game", "Whatever the score.", empty="No limit"),
    },
    "Cards and play": {
        "deck": Question(
            "Top trumps",
            "Two low cards leave the deck to make room for jokers.",
            {
                "standard": "Ace of spades (no jokers)",
                "jokers": "Joker, joker, ace",
                "jokers_deuce": "Joker, joker, 2♠, ace",
                "jokers_two_deuces": "Joker, joker, 2♦, 2♠, ace",
            },
        ),
        "lead_spades": Question("Spades may be led", choices={"broken": "Once broken", "anytime": "At any time"}),
        "renege": Question(
            "A renege",
            "Not following suit when able. It can only happen with real cards.",
            {"three_tricks": "Costs three tricks", "set": "Sets the offenders"},
        ),
    },
    "Bidding": {
        "bidding": Question(
            "Players bid",
            choices={
                "free": "What they like",
                "whiz": "Their spades, or nil (whiz)",
                "mirror": "Their spades (mirror)",
                "suicide": "One nil a side (suicide)",
            },
        ),
        "min_team_bid": Question("Lowest bid for a side", "Often called “board”. Enter 0 for none."),
    },
    "Contracts and bags": {
        "set_scoring": Question(
            "A side that is set", choices={"minus_bid": "Loses 10 a trick bid", "zero": "Scores 0"}
        ),
        "ten_bid_made": Question("A bid of ten or more wins", "“Ten for two” wins 200.", empty="10 a trick"),
        "ten_bid_set": Question("A bid of ten or more loses", "When it is set.", moot_when=("ten_bid_made", "")),
        "bag_points": Question("Each bag scores", choices={"1": "1 point", "0": "Nothing"}),
        "bag_limit": Question("Bags that bring a penalty", "Leave it empty for no penalty.", empty="No penalty"),
        "bag_penalty": Question("The bag penalty", moot_when=("bag_limit", "")),
    },
    "Nil": {
        "nil_value": Question("Nil wins or loses", "Leave it empty to play without nil.", empty="No nil"),
        "failed_nil_tricks": Question(
            "A failed nil’s tricks",
            choices={"ignored": "Count for nothing", "bags": "Are bags", "help": "Help the partner"},
            moot_when=_NO_NIL,
        ),
        "double_nil": Question(
            "Two partners’ nils",
            choices={"joint": "Stand or fall together", "separate": "Are scored separately"},
            moot_when=_NO_NIL,
        ),
        "blind_nil": Question(
            "Blind nil is allowed", choices={"always": "Always", "behind": "Only when behind", "never": "Never"}
        ),
        "blind_nil_deficit": Question("Points behind to bid blind", moot_when=("blind_nil", "always", "never")),
        "blind_nil_value": Question("Blind nil wins or loses", moot_when=_NO_BLIND_NIL),
        "blind_nil_pass": Question(
            "A blind bidder swaps with their partner",
            choices={"0": "No cards", "1": "1 card", "2": "2 cards", "3": "3 cards"},
            moot_when=_NO_BLIND_NIL,
        ),
    },
}

CONFLICTS = {
    "nil_value": "Whiz, mirror and suicide bidding need nil. Give nil a value, such as 100.",
    "blind_nil": "There is no blind nil without nil, or with whiz, mirror or suicide bidding. Choose “Never”.",
    "min_team_bid": "Whiz, mirror and suicide bidding have no lowest bid. Enter 0.",
}
"""What to say at the option that the engine blames for a pair that cannot work together."""

STANDARD_SUMMARY = "The usual game, to 500 points, with nil, blind nil and a penalty for ten bags."
