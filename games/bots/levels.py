"""The three levels, behind one function."""

from enum import StrEnum

from games.engine import Look, PassCards, PlaceBid, PlayCard, Position

from . import easy, normal

Choice = Look | PlaceBid | PassCards | PlayCard


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    STRONG = "strong"


def choose(position: Position, level: Level | str, seed: int) -> Choice:
    """A legal action for the seat on turn. `strong` searches, so a server asks `games.live.bots` instead."""
    if len(position.legal.cards) == 1:
        return PlayCard(position.seat, position.legal.cards[0])
    match Level(level):
        case Level.EASY:
            return easy.choose(position, seed)
        case Level.NORMAL:
            return normal.choose(position)
        case Level.STRONG:
            from . import strong  # Loads numba, which a server's own process never needs.

            return strong.choose(position, seed)
