"""Leading to a trick, with each aim."""

from games.engine import Card, Seat
from games.engine.cards import SPADES

from ..situation import Situation


def to_win(now: Situation) -> Card:
    """Cash a winner; else draw trumps from length, give partner a ruff, or work on a suit."""
    side_cards = [card for card in now.legal if now.suit(card) != SPADES]
    spades = [card for card in now.legal if now.suit(card) == SPADES]
    opponents = now.seat.side.other.seats
    untrumped = [card for card in side_cards if not any(now.can_trump(seat, now.suit(card)) for seat in opponents)]

    if winners := [card for card in untrumped if not now.higher_out(card)]:
        return max(winners, key=lambda card: len(now.unseen[now.suit(card)]))
    long_in_trumps = 2 * len(spades) >= len(now.unseen[SPADES]) > 0
    if spades and not now.higher_out(spades[0]) and (long_in_trumps or not side_cards):
        return spades[0]
    if ruffs := [card for card in untrumped if now.can_trump(now.seat.partner, now.suit(card))]:
        return now.lowest(ruffs)
    if sequences := [card for card in untrumped if now.higher_out(card) == 1 and now.cheapest_equal(card) != card]:
        return sequences[0]
    return _exit(now, untrumped or side_cards or spades)


def _exit(now: Situation, cards: list[Card]) -> Card:
    """Low from a short suit, to trump it later, but not away from a king."""

    def cost(card: Card) -> tuple[bool, int, int]:
        suit = now.deck.of_suit(now.hand, now.suit(card))
        return now.higher_out(suit[0]) == 1, len(suit) if now.length(SPADES) else -len(suit), now.deck.strength[card]

    return min(cards, key=cost)


def to_lose(now: Situation) -> Card:
    """The card that the most others must beat, and the fewest can duck."""
    return min(now.legal, key=lambda card: (not now.higher_out(card), now.lower_out(card), -now.higher_out(card)))


def to_cover(now: Situation) -> Card:
    """Lead high, or a suit in which the nil can throw away its dangers."""

    def danger(card: Card) -> tuple[int, bool]:
        suit = now.suit(card)
        return now.higher_out(card) if now.may_hold(now.seat.partner, suit) else 0, suit == SPADES

    return min(now.legal, key=danger)


def through_nil(now: Situation, target: Seat) -> Card:
    """Lead low in a suit that the nil must follow."""
    followed = [card for card in now.legal if now.may_hold(target, now.suit(card)) and now.higher_out(card)]
    return min(followed, key=lambda card: (now.lower_out(card), -now.higher_out(card))) if followed else to_win(now)
