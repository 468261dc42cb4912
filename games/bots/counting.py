"""Judging thirteen cards: how many tricks they should take, and how safely they could take none."""

from collections.abc import Sequence
from functools import cache
from math import prod

from games.engine import Card, Deck
from games.engine.cards import HAND_SIZE, SPADES, SUIT_NAMES, Suit

Holding = tuple[int, ...]
"""One suit of a hand, highest first. Each card is its place in the suit: 0 for the top card, 1 for the next."""

# The chance that a side suit's first, second and third rounds go untrumped, by our own length in it.
_UNTRUMPED = {
    1: (0.98, 0, 0),
    2: (0.97, 0.9, 0),
    3: (0.96, 0.85, 0.5),
    4: (0.94, 0.75, 0.35),
    5: (0.9, 0.6, 0.15),
    6: (0.82, 0.4, 0),
}
_RUFF_CHANCE = (0.85, 0.65, 0.3)
"""Of trumping a suit's first, second and third rounds, once we are out of it."""


@cache
def _places(deck: Deck) -> dict[Card, int]:
    return {card: place for suit in SUIT_NAMES for place, card in enumerate(deck.of_suit(deck.cards, suit))}


def holdings(deck: Deck, hand: Sequence[Card]) -> dict[Suit, Holding]:
    places = _places(deck)
    return {suit: tuple(sorted(places[card] for card in deck.of_suit(hand, suit))) for suit in SUIT_NAMES}


def count_tricks(deck: Deck, hand: Sequence[Card]) -> float:
    """Honours, long spades and ruffs, with no spade counted twice."""
    suits = holdings(deck, hand)
    spades = suits.pop(SPADES)
    ruffs = sorted((chance for holding in suits.values() for chance in _RUFF_CHANCE[len(holding) :]), reverse=True)
    by_force = sorted(_spade_chances(spades, len(deck.top_trumps)))
    trumps = sum(by_force) + sum(ruff * (1 - chance) for ruff, chance in zip(ruffs, by_force, strict=False))
    return trumps + sum(map(_side_tricks, suits.values()))


def _spade_chances(spades: Holding, extra_trumps: int) -> list[float]:
    """Each spade's chance of a trick without ruffing: as a guarded honor, or by outlasting the others."""
    usual_length = 3 + extra_trumps / 4
    chances = []
    for index, place in enumerate(spades):
        missing, guards = place - index, len(spades) - index - 1
        honour = (1.0, 0.85, 0.6, 0.35)[missing] * (1 if guards >= missing else 0.35) if missing < 4 else 0.0
        length = min(1.0, 0.3 + 0.45 * (guards + 1 - usual_length)) if guards + 1 > usual_length else 0.0
        chances.append(max(honour, length))
    return chances


def _side_tricks(holding: Holding) -> float:
    untrumped = _UNTRUMPED.get(len(holding), (0.65, 0.15, 0))
    return sum(untrumped[place] * (1, 0.8, 0.6)[place - index] for index, place in enumerate(holding) if place < 3)


def nil_chance(deck: Deck, hand: Sequence[Card]) -> float:
    """Roughly how often a nil would stand, with a partner who covers."""
    suits = holdings(deck, hand)
    spades = suits.pop(SPADES)
    safety = _spade_safety(spades, len(deck.top_trumps)) * prod(map(_side_safety, suits.values()))
    can_discard_early = any(len(holding) < 2 for holding in suits.values())
    return safety**0.75 if can_discard_early else safety


def _spade_safety(spades: Holding, extra_trumps: int) -> float:
    """A spade is safe when partner holds a higher one, or an opponent's must fall on it."""
    by_length = (1, 1, 0.97, 0.82, 0.35, 0.05)[min(len(spades), 5)] ** (1 - extra_trumps / 10)
    return by_length * prod(1 - 0.62 ** max(0, place - 2 * index) for index, place in enumerate(spades))


def _side_safety(holding: Holding) -> float:
    """Only the three lowest cards matter: by the fourth round the others are trumping."""
    risks = (
        weight * ((HAND_SIZE - 1 - place - index) / (HAND_SIZE - 1 - index)) ** 3
        for index, (place, weight) in enumerate(zip(reversed(holding), (0.75, 0.55, 0.28), strict=False))
    )
    return prod(1 - max(0.0, risk) for risk in risks)
