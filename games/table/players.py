"""What a seated player may do, and the moves that it comes to. Whatever would change nothing comes to none."""

from typing import Literal

from games.engine import IllegalActionError, Look, Seat
from games.engine.actions import TurnAction

from .draft import Draft
from .moves import Ready, Resume, Return, Vote
from .state import Table, Terms
from .timing import ANYONE_RESUMES_AFTER

Code = Literal["rate_limited", "malformed", "not_seated", "stale", "not_your_turn", "illegal", "unavailable"]


class RefusalError(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


def require_turn(table: Table, seat: Seat, number: int) -> None:
    turn = _require_play(table, "stale")
    if number != table.game.turn_number:
        raise RefusalError("stale", f"That was for another turn; this is turn {table.game.turn_number}.")
    if turn is not seat:
        raise RefusalError("not_your_turn", f"It is not your turn: {turn.label} is to act.")
    if table.paused_at:
        raise RefusalError("illegal", "The game is paused.")


def gives_hints(table: Table, terms: Terms) -> bool:
    """Only to someone alone with bots in a casual game."""
    return not terms.hosted and sum(sitter.bot is None for sitter in table.seats) == 1


def take_turn(draft: Draft, action: TurnAction, number: int) -> None:
    require_turn(draft.table, action.seat, number)
    try:
        draft.add(action)
    except IllegalActionError as error:
        raise RefusalError("illegal", str(error)) from None


def look(draft: Draft, seat: Seat, hand_number: int | None) -> None:
    game = draft.table.game
    if draft.table.turn and game.hand and game.hand.unseen[seat.number] and hand_number in (None, game.hand_number):
        draft.add(Look(seat))


def get_ready(draft: Draft, seat: Seat, entropy: str) -> None:
    table = draft.table
    if not (table.started or table.end or table.seats[seat.number].is_ready):
        draft.add(Ready(seat, entropy))
        if draft.table.can_start:
            draft.deal()


def take_seat_back(draft: Draft, seat: Seat) -> None:
    if draft.table.seats[seat.number].covered_at and not draft.table.end:
        draft.add(Return(seat))


def cast_vote(draft: Draft, vote: Vote) -> None:
    table = draft.table
    _require_play(table, "illegal")
    if table.is_practice and vote.motion == "concede":
        raise RefusalError("illegal", "Nobody wins a practice hand, so there is nothing to concede.")
    if vote.motion == ("pause" if table.paused_at else "resume"):
        return
    voters = table.in_favor(vote.motion)
    if vote.motion == "resume" and vote.agree and draft.now >= (table.paused_at or 0) + ANYONE_RESUMES_AFTER:
        draft.add(Resume())
    elif vote.agree and vote.seat not in voters:
        # Whoever votes is plainly back, and a covered seat's vote would not be waited for.
        take_seat_back(draft, vote.seat)
        draft.add(vote)
    elif not vote.agree and any(vote.motion != "concede" or voter.side is vote.seat.side for voter in voters):
        draft.add(vote)


def _require_play(table: Table, code: Code) -> Seat:
    if table.turn is None:
        raise RefusalError(code, "The game is over." if table.end else "The game has not begun.")
    return table.turn
