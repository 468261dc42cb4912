"""Figures and choices, as a card player says them."""

from games.engine import Look, PlaceBid, PlayCard, Position
from games.engine.cards import SPADES, SUIT_NAMES, Card, card_name

from ..levels import Choice
from ..situation import Situation

_EXACT = 1e-9


def percent(share: float) -> str:
    """0% and 100% are kept for what held on every deal."""
    if _EXACT < share < 1 - _EXACT:
        return f"{min(max(round(100 * share), 1), 99)}%"
    return f"{round(100 * share)}%"


def often(share: float, others: float) -> str | None:
    """None if they would read the same."""
    return None if percent(share) == percent(others) else f"{percent(share)} of the time, against {percent(others)}"


def on_average(count: float, others: float) -> str | None:
    return None if f"{count:.1f}" == f"{others:.1f}" else f"{count:.1f} on average, against {others:.1f}"


def name(choice: Choice, beside: Choice) -> str:
    """Such as "the king", "a bid of 4" or "blind nil". A card's suit goes unsaid beside another of that suit."""
    if isinstance(choice, PlayCard):
        rank, _, suit = card_name(choice.card).partition(" of ")
        same_suit = isinstance(beside, PlayCard) and card_name(beside.card).endswith(f" of {suit}")
        return f"the {rank if same_suit else card_name(choice.card)}"
    if isinstance(choice, Look):
        return "a look at the cards"
    assert isinstance(choice, PlaceBid)
    if isinstance(choice.bid, str):
        return choice.bid.replace("_", " ")
    return f"a blind {choice.bid}" if choice.blind else f"a bid of {choice.bid}"


def capitalized(words: str) -> str:
    return words[0].upper() + words[1:]


def move(position: Position, card: Card, other: Card) -> str:
    """What `card` does that `other` does not, such as "Ducks"."""
    now = Situation(position)
    is_same_suit, height = now.suit(card) == now.suit(other), "higher" if now.deck.beats(card, other) else "lower"
    if now.best is None:
        return f"Leads {height if is_same_suit else SUIT_NAMES[now.suit(card)]}"
    winners, trick = now.beating(), position.rules.trick_word
    is_partners, follows = now.best.seat is now.seat.partner, now.suit(card) == now.suit(now.trick[0].card)
    if card in winners and other not in winners:
        if is_partners:
            return "Overtakes your partner"
        return "Trumps" if not follows else "Plays high" if now.still_to_play else f"Takes the {trick}"
    if other in winners and card not in winners:
        return f"Leaves the {trick} to your partner" if is_partners else "Ducks" if follows else "Holds off trumping"
    if card in winners:
        return f"{'Plays' if follows else 'Trumps'} {height}"
    if is_same_suit:
        return "Unloads the higher card" if height == "higher" else "Keeps the higher card"
    return "Undertrumps" if now.suit(card) == SPADES else f"Discards a {SUIT_NAMES[now.suit(card)][:-1]}"
