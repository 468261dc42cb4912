"""Which cards may be played, and who takes the trick."""

from collections.abc import Sequence

from msgspec import Struct

from .cards import SPADES, SUIT_NAMES, Card, Deck
from .rules import Ruleset
from .seats import Seat


class Play(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card


def legal_cards(rules: Ruleset, held: tuple[Card, ...], trick: Sequence[Play], spades_broken: bool) -> tuple[Card, ...]:
    deck = rules.cards
    if trick:
        return deck.of_suit(held, deck.suit[trick[0].card]) or held
    if spades_broken or rules.lead_spades == "anytime":
        return held
    return tuple(card for card in held if deck.suit[card] != SPADES) or held


def card_fault(
    rules: Ruleset, card: Card, held: tuple[Card, ...], trick: Sequence[Play], spades_broken: bool
) -> str | None:
    """Why `card` is illegal, or None."""
    if card not in held:
        return "You do not hold that card."
    if card in legal_cards(rules, held, trick, spades_broken):
        return None
    if trick:
        return f"You must follow {SUIT_NAMES[rules.cards.suit[trick[0].card]]}."
    return "Spades cannot be led until one has been played."


def winning_play(deck: Deck, trick: Sequence[Play]) -> Play:
    """The play that is winning a trick, finished or not."""
    best = trick[0]
    for play in trick[1:]:
        if deck.beats(play.card, best.card):
            best = play
    return best
