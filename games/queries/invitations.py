"""What a table's link offers to whoever opens it."""

from typing import NamedTuple

from games.engine import SEATS
from games.models import Game


class Invitation(NamedTuple):
    title: str
    open_seats: int


def invitation_to(game: Game) -> Invitation | None:
    """None for a game that nobody can join any more."""
    if game.hosted or game.finished_at or (game.started_at and not game.admits_newcomers):
        return None
    title = f"{game.creator.marked_name} invites you to play Spades" if game.creator else "Come and play Spades"
    on_offer = game.places.filter(held_for=None).exclude(bot="").count() if game.admits_newcomers else 0
    seats = len(SEATS) - game.places.count() + on_offer
    return Invitation(title, seats) if seats or not game.started_at else None
