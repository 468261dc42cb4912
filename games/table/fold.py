"""How each move changes a table."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from games.engine import CallTime, Claim, Deal, Look, PassCards, PlaceBid, PlayCard, Seat, apply
from games.engine.actions import TurnAction
from games.engine.seats import with_seat

from .moves import (
    Admit,
    CompanyMove,
    Cover,
    End,
    Entry,
    HandOver,
    Hold,
    Pause,
    Ready,
    Resume,
    Return,
    SeatMove,
    SetUp,
    Sit,
    TakeOver,
    TimeOut,
    Unready,
    Vote,
)
from .state import Sitter, Table


def replay(table: Table, entries: Iterable[Entry]) -> Table:
    for entry in entries:
        table = advance(table, entry)
    return table


def advance(table: Table, entry: Entry) -> Table:
    """The table after one more move. The engine raises `IllegalActionError` for one against the rules."""
    if isinstance(entry.move, CompanyMove):
        return _change_company(table, entry.move, entry)
    table = replace(table, seq=entry.seq, moved_at=entry.at, spent=table.spent + entry.spent)
    match move := entry.move:
        case PlayCard() | PlaceBid() | PassCards() | Claim():
            return _take_turn(table, move, entry)
        case Look() | CallTime():
            return replace(table, game=apply(table.game, move))
        case Deal():
            return replace(table, game=apply(table.game, move), turn_began_at=entry.at, votes=frozenset())
        case SetUp():
            game = reduce(apply, move.actions, table.game)
            return replace(table, game=game, turn_began_at=entry.at, is_practice=True)
        case Vote():
            return _vote(table, move)
        case Pause():
            return replace(table, paused_at=entry.at, votes=frozenset())
        case Resume():
            return replace(table, paused_at=None, resumed_at=entry.at, votes=frozenset())
        case End():
            return replace(table, end=move, paused_at=None, votes=frozenset())
    return _change_seat(table, move, entry.at)


def _take_turn(table: Table, action: TurnAction, entry: Entry) -> Table:
    game = apply(table.game, action)
    sitter = table.seats[action.seat.number]
    if not entry.covered and (sitter.timeouts or sitter.covered_at):
        table = _with(table, action.seat, timeouts=0, covered_at=None)
    if table.is_practice and game.turn is None:
        table = replace(table, end=End("practice"), votes=frozenset())
    elif game.sheet.winner:
        table = replace(table, end=End("score", game.sheet.winner), votes=frozenset())
    return replace(table, game=game, turn_began_at=entry.at)


def _change_seat(table: Table, move: SeatMove, at: int) -> Table:
    seat, sitter = move.seat, table.seats[move.seat.number]
    match move:
        case Sit():
            return replace(table, seats=with_seat(table.seats, seat, Sitter(move.user, move.bot)))
        case HandOver():
            return _with(table, seat, user=move.user)
        case Ready():
            return _with(table, seat, ready_at=at, entropy=move.entropy if sitter.entropy is None else sitter.entropy)
        case Unready():
            return _with(table, seat, ready_at=None)
        case TimeOut():
            return _with(table, seat, timeouts=sitter.timeouts + 1)
        case Cover():
            return _with(table, seat, covered_at=at)
        case Return():
            return _with(table, seat, covered_at=None, timeouts=0)


def _change_company(table: Table, move: CompanyMove, entry: Entry) -> Table:
    # One that was made away from the table knows of no playing time, so that goes on counting from the move before.
    moved_at = entry.at if entry.spent else table.moved_at
    table = replace(table, seq=entry.seq, moved_at=moved_at, spent=table.spent + entry.spent)
    match move:
        case Admit():
            return replace(table, admits_newcomers=move.newcomers)
        case Hold():
            return _with(table, move.seat, held_for=move.user, held_at=entry.at)
        case TakeOver():
            # The entropy stays a bot's, since every deal of the game follows from it.
            sitter = Sitter(move.user, entropy="", ready_at=entry.at, first_hand=table.game.hand_number + 1)
            return replace(table, seats=with_seat(table.seats, move.seat, sitter))


def _vote(table: Table, vote: Vote) -> Table:
    if vote.agree:
        return replace(table, votes=table.votes | {(vote.motion, vote.seat)})
    voters = vote.seat.side.seats if vote.motion == "concede" else vote.seat.clockwise
    return replace(table, votes=table.votes - {(vote.motion, seat) for seat in voters})


def _with(table: Table, seat: Seat, **changes: Any) -> Table:
    return replace(table, seats=with_seat(table.seats, seat, replace(table.seats[seat.number], **changes)))
