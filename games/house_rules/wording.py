"""Each option in words: how the form asks about it, and the sentence that states it."""

from collections.abc import Callable
from typing import NamedTuple

from games.common.plurals import counted
from games.engine import Card, Ruleset
from games.engine.bidding import SUICIDE_MINIMUM
from games.engine.cards import HAND_SIZE, card_name
from games.engine.team_bids import blind_bids

Sentence = Callable[[Ruleset], str]
"""Empty where there is nothing to say. It says "trick", for which `sentences` puts the ruleset's own word."""


class Question(NamedTuple):
    label: str
    help: str = ""
    choices: dict[str, str] | None = None
    empty: str = ""
    """What leaving it empty means, where that is allowed."""
    moot_when: tuple[str, ...] = ()
    """Another field, then the values of it that make this one pointless."""
    usual: str = ""
    """For a part of an option, what the field holds while the option is off."""

    def worded(self, trick_word: str) -> "Question":
        label, advice, empty = (text.replace("trick", trick_word) for text in (self.label, self.help, self.empty))
        choices = self.choices and {value: text.replace("trick", trick_word) for value, text in self.choices.items()}
        return self._replace(label=label, help=advice, empty=empty, choices=choices)


class Topic(NamedTuple):
    group: str
    questions: dict[str, Question]
    """By option."""
    sentence: Sentence


TOPICS: list[Topic] = []
"""In the order that the form asks about them and the pages state them."""

ENDING, PLAY, BIDDING, SCORING, NIL = "Ending the game", "Cards and play", "Bidding", "Scoring and bags", "Nil"
_NO_NIL = ("nil_value", "")
_NO_BLIND_NIL = ("blind_nil", "never")
_NO_BLIND_BID = ("blind_bid_min", "")


def _topic(group: str, **questions: Question) -> Callable[[Sentence], None]:
    return lambda sentence: TOPICS.append(Topic(group, questions, sentence))


def _cards(cards: tuple[Card, ...], joint: str) -> str:
    return joint.join(map(card_name, cards))


@_topic(ENDING, target=Question("Points to win"))
def _target(rules: Ruleset) -> str:
    return f"The game is to {rules.target} points."


@_topic(
    ENDING, floor=Question("Lowest score", "A side that falls this low, such as -200, ends the game.", empty="None")
)
def _floor(rules: Ruleset) -> str:
    return f"The game ends if a side falls to −{-rules.floor}." if rules.floor else ""


@_topic(ENDING, max_hands=Question("Most hands in a game", "Then the higher score wins.", empty="No limit"))
def _max_hands(rules: Ruleset) -> str:
    return f"After {counted(rules.max_hands, 'hand')}, the higher score wins." if rules.max_hands else ""


@_topic(
    ENDING,
    time_limit_minutes=Question("Time limit in minutes", "Then the hand in progress is the last.", empty="No limit"),
)
def _time_limit(rules: Ruleset) -> str:
    if not rules.time_limit_minutes:
        return ""
    return f"After {counted(rules.time_limit_minutes, 'minute')}, the hand in progress is the last."


@_topic(ENDING, sets_to_lose=Question("Sets that lose the game", "Whatever the score.", empty="No limit"))
def _sets_to_lose(rules: Ruleset) -> str:
    if not rules.sets_to_lose:
        return ""
    times = {1: "once", 2: "twice"}.get(rules.sets_to_lose, f"{rules.sets_to_lose} times")
    return f"A side that is set {times} loses, whatever the score."


@_topic(
    ENDING,
    boston=Question(
        "A Boston", "One side takes all 13 tricks.", {"nothing": "Is scored as usual", "wins": "Wins the game"}
    ),
)
def _boston(rules: Ruleset) -> str:
    return "A Boston, all 13 tricks in one hand, wins the game at once." if rules.boston == "wins" else ""


@_topic(
    PLAY,
    deck=Question(
        "Top trumps",
        "Two low cards leave the deck to make room for jokers.",
        {
            "standard": "Ace of spades (no jokers)",
            "jokers": "Joker, joker, ace",
            "jokers_deuce": "Joker, joker, 2♠, ace",
            "jokers_two_deuces": "Joker, joker, 2♦, 2♠, ace",
        },
    ),
)
def _deck(rules: Ruleset) -> str:
    deck = rules.cards
    if not deck.top_trumps:
        return "Spades are trumps, and aces are high."
    return (
        f"Trumps run {_cards(deck.top_trumps, ', ')}, then the spades from the ace down. "
        f"The {_cards(deck.left_out, ' and ')} are left out."
    )


@_topic(PLAY, lead_spades=Question("Spades may be led", choices={"broken": "Once broken", "anytime": "At any time"}))
def _leading(rules: Ruleset) -> str:
    if rules.lead_spades == "anytime":
        return "Spades may be led at any time."
    return "Spades cannot be led until one has been played, unless the leader holds nothing else."


@_topic(
    PLAY,
    renege=Question(
        "A renege",
        "Not following suit when able. It can only happen with real cards.",
        {"three_tricks": "Costs three tricks", "set": "Sets the offenders"},
    ),
)
def _renege(rules: Ruleset) -> str:
    cost = "sets the offenders" if rules.renege == "set" else "gives three tricks to the other side"
    return f"With real cards, a renege (not following suit when able) {cost}."


@_topic(
    BIDDING,
    bidding=Question(
        "Players bid",
        "A team bid has no nil, and can be blind.",
        {
            "free": "What they like",
            "team": "As a team, one bid a side",
            "whiz": "Their spades, or nil (whiz)",
            "mirror": "Their spades (mirror)",
            "suicide": "One nil a side (suicide)",
        },
    ),
)
def _bidding(rules: Ruleset) -> str:
    return {
        "free": "Each player bids once, and partners’ bids total at most 13.",
        "team": "Each side makes one bid: one partner suggests a number, and the other bids for both.",
        "whiz": "Each player bids the number of spades they hold, or nil.",
        "mirror": "Each player bids the number of spades they hold. With none, that is nil.",
        "suicide": f"One partner must bid nil, and the other at least {SUICIDE_MINIMUM}.",
    }[rules.bidding]


@_topic(BIDDING, min_team_bid=Question("Lowest bid for a side", "Often called “board”. Enter 0 for none."))
def _board(rules: Ruleset) -> str:
    if not rules.min_team_bid:
        return ""
    if rules.bidding == "team":
        return f"A side must bid at least {rules.min_team_bid}."
    return f"Partners must bid at least {rules.min_team_bid} between them."


@_topic(
    BIDDING,
    first_hand=Question("The first hand", choices={"bid": "Is bid like the rest", "bids_itself": "Bids itself"}),
)
def _first_hand(rules: Ruleset) -> str:
    if rules.first_hand == "bid":
        return ""
    return "The first hand bids itself: nobody bids, and each side scores 10 a trick."


@_topic(
    BIDDING,
    blind_bid_min=Question(
        "Lowest blind bid",
        "Enter 6 for “blind six”, which is bid before looking and wins double.",
        empty="No blind bid",
        moot_when=("bidding", "free", "whiz", "mirror", "suicide"),
    ),
    blind_bid_deficit=Question("Points behind to go blind", moot_when=_NO_BLIND_BID, usual="100"),
    blind_bid_lose=Question(
        "A blind bid that is set",
        choices={"double": "Loses 20 a trick bid", "single": "Loses 10 a trick bid"},
        moot_when=_NO_BLIND_BID,
        usual="double",
    ),
)
def _blind_bid(rules: Ruleset) -> str:
    if not rules.blind_bid:
        return ""
    least, behind = blind_bids(rules)[0], rules.blind_bid.deficit
    stakes = "wins or loses 20 a trick bid" if rules.blind_bid.lose == "double" else "wins 20 a trick bid, or loses 10"
    bids = f"{least} or more" if least < HAND_SIZE else str(least)
    return f"A side {behind} or more behind may bid {bids} blind, before either partner looks. That {stakes}."


@_topic(SCORING)
def _contract_made(rules: Ruleset) -> str:
    return "A team bid that is made scores 10 for each trick bid."


@_topic(
    SCORING,
    set_scoring=Question("A side that is set", choices={"minus_bid": "Loses 10 a trick bid", "zero": "Scores 0"}),
)
def _contract_set(rules: Ruleset) -> str:
    cost = "loses 10 for each trick bid" if rules.set_scoring == "minus_bid" else "scores nothing for its bid"
    return f"A side that is set {cost}."


@_topic(
    SCORING,
    ten_bid_made=Question("A bid of ten or more wins", "“Ten for two” wins 200.", empty="10 a trick"),
    ten_bid_set=Question("A bid of ten or more loses", "When it is set.", moot_when=("ten_bid_made", "")),
)
def _ten_bid(rules: Ruleset) -> str:
    if not rules.ten_bid:
        return ""
    return f"A team bid of 10 or more wins {rules.ten_bid.made} if made, and loses {rules.ten_bid.set} if set."


@_topic(SCORING, bag_points=Question("Each bag scores", choices={"1": "1 point", "0": "Nothing"}))
def _bag_points(rules: Ruleset) -> str:
    return f"Each trick over the team bid is a bag, worth {'1 point' if rules.bag_points else 'no points'}."


@_topic(
    SCORING,
    bag_limit=Question("Bags that bring a penalty", "Leave it empty for no penalty.", empty="No penalty"),
    bag_penalty=Question("The bag penalty", moot_when=("bag_limit", "")),
)
def _bag_penalty(rules: Ruleset) -> str:
    if not rules.bag_limit or not rules.bag_penalty:
        return "There is no penalty for bags."
    bags = "bag costs" if rules.bag_limit == 1 else f"{rules.bag_limit} bags cost"
    return f"Every {bags} {counted(rules.bag_penalty, 'point')}."


@_topic(
    NIL,
    nil_value=Question(
        "Nil wins or loses", "Leave it empty to play without nil.", empty="No nil", moot_when=("bidding", "team")
    ),
)
def _nil(rules: Ruleset) -> str:
    if rules.bidding == "team":
        return "There is no nil."
    if rules.nil_value is None:
        return "There is no nil: everyone bids at least 1."
    return f"Nil wins or loses {rules.nil_value}."


@_topic(
    NIL,
    failed_nil_tricks=Question(
        "A failed nil’s tricks",
        choices={"ignored": "Count for nothing", "bags": "Are bags", "help": "Help the partner"},
        moot_when=_NO_NIL,
    ),
)
def _failed_nil(rules: Ruleset) -> str:
    fate = {
        "ignored": "do not help the partner, and are not bags",
        "bags": "are bags, and do not help the partner",
        "help": "count toward the partner’s bid",
    }[rules.failed_nil_tricks]
    return f"A failed nil’s tricks {fate}." if rules.nil_value else ""


@_topic(
    NIL,
    double_nil=Question(
        "Two partners’ nils",
        choices={"joint": "Stand or fall together", "separate": "Are scored separately"},
        moot_when=_NO_NIL,
    ),
)
def _double_nil(rules: Ruleset) -> str:
    if rules.nil_value is None or rules.bidding == "suicide" or rules.min_team_bid:
        return ""
    if rules.double_nil == "separate":
        return "If both partners bid nil, each is scored on its own."
    return "If both partners bid nil, it is one bet of twice the value."


@_topic(
    NIL,
    blind_nil=Question(
        "Blind nil is allowed",
        choices={"always": "Always", "behind": "Only when behind", "never": "Never"},
        moot_when=_NO_NIL,
    ),
    blind_nil_deficit=Question("Points behind to bid blind", moot_when=("blind_nil", "always", "never")),
    blind_nil_value=Question("Blind nil wins or loses", moot_when=_NO_BLIND_NIL),
)
def _blind_nil(rules: Ruleset) -> str:
    if rules.blind_nil == "never":
        return "There is no blind nil." if rules.nil_value else ""
    who = f" Only a side {rules.blind_nil_deficit} or more behind may bid it." if rules.blind_nil == "behind" else ""
    return f"Blind nil, bid before seeing your cards, wins or loses {rules.blind_nil_value}.{who}"


@_topic(
    NIL,
    blind_nil_pass=Question(
        "A blind bidder swaps with their partner",
        choices={"0": "No cards", "1": "1 card", "2": "2 cards", "3": "3 cards"},
        moot_when=_NO_BLIND_NIL,
    ),
)
def _blind_pass(rules: Ruleset) -> str:
    if rules.blind_nil == "never" or not rules.blind_nil_pass:
        return ""
    return f"A blind nil bidder swaps {counted(rules.blind_nil_pass, 'card')} with their partner."


CONFLICTS = {
    "nil_value": "Whiz, mirror and suicide bidding need nil. Give nil a value, such as 100.",
    "blind_nil": "There is no blind nil with whiz, mirror or suicide bidding. Choose “Never”.",
    "min_team_bid": "Whiz, mirror and suicide bidding have no lowest bid. Enter 0.",
}
"""What to say at the option that the engine blames for a pair that cannot work together."""

MISSING = {
    "ten_bid_set": "Say what a bid of ten loses when it is set, such as 100.",
    "blind_bid_deficit": "Say how far behind a side must be, such as 100.",
}
"""What to say at a part that was left empty, when its option is on."""

SUMMARIES = {
    "standard": "The usual game, to 500 points, with nil, blind nil and a penalty for ten bags.",
    "cookout": (
        "The kitchen-table game, to 350. Joker, joker, deuce, deuce are the top trumps. Partners bid as a team, "
        "4 books or more, and the first hand bids itself. Ten books win 200, a side 100 behind may go blind six, "
        "and a Boston wins the game. No nil, and no penalty for bags."
    ),
}
"""For a preset that its differences from the standard game would not sum up."""
