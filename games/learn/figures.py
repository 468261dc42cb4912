"""The kinds of worked example. Each is given a position, and asks the engine what follows from it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.engine import SIDES, Card, Ruleset, Score, Seat, Sheet, Side
from games.engine.cards import card_name
from games.engine.paper import PaperHand, Who, add_hand
from games.engine.tricks import Play, card_fault, winning_play
from games.pads.working import Working, working

RULES = Ruleset()
COOKOUT = Ruleset.parse({"preset": "cookout"})
NAMES: Mapping[Who, str] = {
    Seat.S: "You",
    Seat.N: "Partner",
    Seat.E: "East",
    Seat.W: "West",
    Side.NS: "Your side",
    Side.EW: "Their side",
}


class Shown(NamedTuple):
    card: Card
    marked: bool
    label: str = ""


class Cards(NamedTuple):
    """A trick or a holding, and a sentence about the marked cards."""

    cards: list[Shown]
    verdict: str = ""
    rules: Ruleset = RULES


class Scored(NamedTuple):
    side: Side
    name: str
    working: Working


def trick(leader: Seat, cards: str) -> Cards:
    plays = _plays(leader, cards)
    best = winning_play(RULES.cards, plays)
    wins = "You win" if best.seat == Seat.S else f"{NAMES[best.seat]} wins"
    shown = [Shown(play.card, play == best, NAMES[play.seat]) for play in plays]
    return Cards(shown, f"{wins} with the {card_name(best.card)}.")


def choices(held: str, led: str = "") -> Cards:
    """What may be played from `held`, before spades are broken."""
    cards, plays = RULES.cards.sort(held.split()), _plays(Seat.E, led)
    faults = {card: card_fault(RULES, card, cards, plays, spades_broken=False) for card in cards}
    verdict = next(filter(None, faults.values()), "You may play any card.")
    return Cards([Shown(card, fault is None) for card, fault in faults.items()], verdict)


def holding(held: str, rules: Ruleset = RULES) -> Cards:
    """A star after a card marks it."""
    marked = {card.rstrip("*"): card.endswith("*") for card in held.split()}
    return Cards([Shown(card, marked[card]) for card in rules.cards.sort(marked)], rules=rules)


def scored(bids: dict[str, Any], tricks: dict[str, int], bags: int = 0) -> list[Scored]:
    """One hand, begun with `bags` on your side."""
    return _scored(Sheet.carried_over(RULES, (Score(bags=bags), Score())), {"bids": bids, "tricks": tricks})


def scored_first(tricks: dict[str, int]) -> list[Scored]:
    """A cookout game's first hand."""
    return _scored(Sheet(COOKOUT), {"tricks": tricks})


def scored_blind(bids: dict[str, int], tricks: dict[str, int], behind: int) -> list[Scored]:
    """A cookout hand in which your side bids blind."""
    sheet = Sheet.carried_over(COOKOUT, (Score(), Score(behind)))
    return _scored(sheet, {"bids": bids, "tricks": tricks, "blind": "NS"})


def _scored(sheet: Sheet, written: dict[str, Any]) -> list[Scored]:
    hand = PaperHand.parse(written, 1)
    (line,) = add_hand(sheet, hand).lines
    return [Scored(side, NAMES[side], working(sheet.rules, hand, line, side, NAMES)) for side in SIDES]


def _plays(leader: Seat, cards: str) -> list[Play]:
    return [Play(seat, card) for seat, card in zip(leader.clockwise, cards.split(), strict=False)]
