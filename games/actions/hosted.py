"""Games that another app makes and seats. It has checked the right to."""

from games.engine import Ruleset, Seat
from games.models import Game
from games.table.draft import Draft
from games.table.moves import Unready

from .changing import change
from .seating import Seating, change_seats, open_table


def create_hosted_game(
    rules: Ruleset, players: Seating, turn_seconds: int | None, set_phrases_only: bool = False
) -> Game:
    game = Game(rules=rules.to_dict(), hosted=True, turn_seconds=turn_seconds, set_phrases_only=set_phrases_only)
    return open_table(game, players)


def reseat(game: Game, players: Seating) -> None:
    """Seats follow the lineup until the first deal; after it this does nothing."""
    change_seats(game, lambda table: {} if table.started or table.end else players)


def withdraw_readiness(game: Game, seat: Seat) -> None:
    """After the first deal this does nothing."""

    def decide(draft: Draft) -> None:
        table = draft.table
        if not (table.started or table.end) and table.seats[seat.number].ready_at:
            draft.add(Unready(seat))

    change(game, decide)
