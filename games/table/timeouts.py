"""The moves that are made when something falls due: a bot's turn, a timeout, cover or a walkout."""

from games.bots import Choice, Level, choose
from games.engine import CallTime, Look, PlaceBid, Seat, position

from .draft import Draft
from .moves import Cover, End, Hold, TimeOut, Unready
from .state import Table
from .timing import COVER_AFTER_TIMEOUTS, Due, Task


def carry_out(draft: Draft, due: Due, choice: Choice | None) -> None:
    """`choice` is the bot's, when the seat on turn is a bot's own."""
    match due.task:
        case Task.BOT:
            _play_for_bot(draft, due.seat, choice)
        case Task.TIMEOUT:
            _time_out(draft, due.seat)
        case Task.COVER:
            draft.add(Cover(due.seat))
        case Task.RELEASE:
            draft.add(Hold(due.seat))
        case Task.WALKOUT:
            draft.add(End("walkout", due.seat.side.other))
        case Task.CALL_TIME:
            draft.add(CallTime())
        case Task.LAPSE:
            draft.add(Unready(due.seat))
        case Task.START:
            draft.deal()


def _play_for_bot(draft: Draft, seat: Seat, choice: Choice | None) -> None:
    if choice is None:
        _stand_in(draft, seat)
    else:
        draft.add(_blind_for_partner(draft.table, seat) or choice)


def _blind_for_partner(table: Table, seat: Seat) -> PlaceBid | None:
    """Whether to bid blind is never a bot's choice against its partner's: it follows, or leaves the way open."""
    known = position(table.game)
    if not known.legal.blind_bids:
        return None
    if suggested := known.bids[seat.partner.number]:
        return PlaceBid(seat, suggested, blind=True)
    is_with_a_person = table.seats[seat.partner.number].bot is None
    return PlaceBid(seat, known.legal.blind_bids[0], blind=True) if is_with_a_person else None


def _time_out(draft: Draft, seat: Seat) -> None:
    draft.add(TimeOut(seat))
    _stand_in(draft, seat)
    if not draft.table.end and draft.table.seats[seat.number].timeouts >= COVER_AFTER_TIMEOUTS:
        draft.add(Cover(seat))


def _stand_in(draft: Draft, seat: Seat) -> None:
    """Take a human's turn: never blind, and never better than `normal`, so that leaving is no advantage."""
    if position(draft.table.game).hand is None:
        draft.add(Look(seat), covered=True)
    draft.add(choose(position(draft.table.game), Level.NORMAL, draft.table.seq), covered=True)
