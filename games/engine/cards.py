"""Cards and decks. A card is its text form: rank then suit (`AS`, `TD`), or a joker (`BJ`, `LJ`)."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

Card = str
Suit = str

RANKS = "AKQJT98765432"
SPADES = "S"
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
HAND_SIZE = 13

_RANK_NAMES = dict(
    zip(
        RANKS,
        ("ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four", "three", "two"),
        strict=True,
    )
)
_JOKER_NAMES = {"BJ": "big joker", "LJ": "little joker"}


def card_name(card: Card) -> str:
    """The card as it is spoken: "queen of spades"."""
    return _JOKER_NAMES.get(card) or f"{_RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


class Deck:
    """Fifty-two cards. `top_trumps` rank above the ace of spades, and are spades for every purpose."""

    def __init__(self, top_trumps: tuple[Card, ...] = (), left_out: tuple[Card, ...] = ()) -> None:
        plain = (rank + suit for suit in SUIT_NAMES for rank in RANKS)
        self.top_trumps = top_trumps
        self.left_out = left_out
        self.cards = (*top_trumps, *(card for card in plain if card not in top_trumps + left_out))
        """Suit by suit, highest first."""
        self.suit: Mapping[Card, Suit] = MappingProxyType(
            {card: SPADES if card in top_trumps else card[1] for card in self.cards}
        )
        self.strength: Mapping[Card, int] = MappingProxyType(
            {card: len(self.cards) - place for place, card in enumerate(self.cards)}
        )
        """Within a suit, the stronger card wins."""

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.strength.__getitem__, reverse=True))

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        suits = self.suit
        return tuple([card for card in cards if suits[card] == suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        if self.suit[card] == self.suit[best]:
            return self.strength[card] > self.strength[best]
        return self.suit[card] == SPADES


DECKS = {
    "standard": Deck(),
    "jokers": Deck(("BJ", "LJ"), left_out=("2H", "2D")),
    "jokers_deuce": Deck(("BJ", "LJ", "2S"), left_out=("2H", "2D")),
    "jokers_two_deuces": Deck(("BJ", "LJ", "2D", "2S"), left_out=("2H", "2C")),
}
