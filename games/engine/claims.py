"""Whether the leader is sure of every remaining trick, judged only by what the leader knows."""

from collections.abc import Iterable

from .cards import SPADES, SUIT_NAMES, Card
from .rules import Ruleset
from .tricks import legal_cards


def winning_line(
    rules: Ruleset, held: tuple[Card, ...], played: Iterable[Card], spades_broken: bool
) -> tuple[Card, ...] | None:
    """An order of leads that takes every trick however the unseen cards lie, or None.

    The worst lie puts all of a suit's unseen cards in one hand, which keeps the highest until last.
    """
    deck = rules.cards
    seen = {*held, *played}
    unseen = [card for card in deck.cards if card not in seen]
    for suit in SUIT_NAMES:
        theirs = deck.of_suit(unseen, suit)
        if any(deck.beats(theirs[0], card) for card in deck.of_suit(held, suit)[: len(theirs)]):
            return None
    trumps = deck.of_suit(held, SPADES)
    others = tuple(card for card in held if card not in trumps)
    trumps_out = len(deck.of_suit(unseen, SPADES))
    if not trumps_out or not others:
        return others + trumps
    can_draw_trumps = len(trumps) >= trumps_out and trumps[0] in legal_cards(rules, held, (), spades_broken)
    return trumps + others if can_draw_trumps else None
