"""Joining a game under way. A newcomer asks for a bot's seat, and watches until `Draft` deals them in."""

from games.engine import Seat

from .draft import Draft
from .moves import Admit, Hold
from .players import RefusalError
from .state import Table


def admit(draft: Draft, newcomers: bool) -> None:
    """Closing the table also turns away whoever is waiting."""
    if draft.table.end:
        raise RefusalError("illegal", "This game is over.")
    if newcomers != draft.table.admits_newcomers:
        draft.add(Admit(newcomers))
    for seat in () if newcomers else draft.table.newcomers:
        draft.add(Hold(seat))


def hold_seat(draft: Draft, user: int, seat: Seat | None) -> None:
    """In place of any other that is held for them. With no `seat`, any that is on offer."""
    table = draft.table
    held, mine = table.seat_held_for(user), table.seat_of(user)
    if (held or mine) and seat in (held or mine, None):
        return
    if mine:
        raise RefusalError("illegal", "You have a seat in this game already.")
    _require_offer(table, seat)
    if held:
        draft.add(Hold(held))
    draft.add(Hold(seat or table.best_of(table.seats_on_offer), user))


def withdraw(draft: Draft, user: int) -> None:
    if held := draft.table.seat_held_for(user):
        draft.add(Hold(held))


def _require_offer(table: Table, seat: Seat | None) -> None:
    if table.turn is None:
        raise RefusalError("illegal", "This game is over." if table.end else "This game has not begun.")
    if not table.admits_newcomers:
        raise RefusalError("illegal", "This game has begun, and is not open to newcomers.")
    if not table.seats_on_offer:
        raise RefusalError("illegal", "Every seat at this table is taken or spoken for.")
    if seat and seat not in table.seats_on_offer:
        raise RefusalError("illegal", "Someone else has that seat. Choose another.")
