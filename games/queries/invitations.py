"""What a table's link offers to whoever opens it."""

from typing import NamedTuple

from games.engine import SEATS
from games.models import Game


class Invitation(NamedTuple):
    title: str
    open_seats: int


def invitation_to(game: Game) -> Invitation | None:
    """None for a game that nobody can join any more."""
    if game.hosted or game.status != "waiting":
        return None
    title = f"{game.creator.marked_name} invites you to play Spades" if game.creator else "Come and play Spades"
    return Invitation(title, len(SEATS) - game.places.count())
