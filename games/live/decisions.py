"""The moves that a player's message comes to. A message that would change nothing comes to none."""

from games.engine import Claim, IllegalActionError, Look, PassCards, PlaceBid, PlayCard, Seat
from games.engine.actions import TurnAction
from games.table.draft import Draft
from games.table.moves import Motion, Ready, Resume, Return, Vote
from games.table.state import Table
from games.table.timing import ANYONE_RESUMES_AFTER

from . import protocol
from .protocol import RefusalError

_MOTIONS: dict[type, Motion] = {
    protocol.ConcedeMessage: "concede",
    protocol.PauseMessage: "pause",
    protocol.ResumeMessage: "resume",
}


def decide(draft: Draft, seat: Seat | None, message: protocol.MoveMessage) -> None:
    seat = require_seat(seat)
    if isinstance(message, protocol.TurnMessage):
        _take_turn(draft, seat, message)
    elif isinstance(message, protocol.LookMessage):
        _look(draft, seat, message.hand)
    elif isinstance(message, protocol.ReadyMessage):
        _ready(draft, seat, message.entropy)
    elif isinstance(message, protocol.ReturnMessage):
        _return(draft, seat)
    else:
        _vote(draft, Vote(seat, _MOTIONS[type(message)], message.agree))


def require_seat(seat: Seat | None) -> Seat:
    if seat is None:
        raise RefusalError("not_seated", "You are watching this game, not playing in it.")
    return seat


def require_turn(table: Table, seat: Seat, number: int) -> None:
    turn = table.turn
    if turn is None:
        raise RefusalError("stale", "The game is over." if table.end else "The game has not begun.")
    if number != table.game.turn_number:
        raise RefusalError("stale", f"That was for another turn; this is turn {table.game.turn_number}.")
    if turn is not seat:
        raise RefusalError("not_your_turn", f"It is not your turn: {turn.label} is to act.")
    if table.paused_at:
        raise RefusalError("illegal", "The game is paused.")


def _take_turn(draft: Draft, seat: Seat, message: protocol.TurnMessage) -> None:
    require_turn(draft.table, seat, message.turn)
    try:
        draft.add(_action(seat, message))
    except IllegalActionError as error:
        raise RefusalError("illegal", str(error)) from None


def _action(seat: Seat, message: protocol.TurnMessage) -> TurnAction:
    match message:
        case protocol.PlayMessage():
            return PlayCard(seat, message.card)
        case protocol.BidMessage():
            return PlaceBid(seat, message.bid)
        case protocol.PassMessage():
            return PassCards(seat, message.cards)
        case protocol.ClaimMessage():
            return Claim(seat)


def _look(draft: Draft, seat: Seat, hand_number: int | None) -> None:
    game = draft.table.game
    if draft.table.turn and game.hand and game.hand.unseen[seat.number] and hand_number in (None, game.hand_number):
        draft.add(Look(seat))


def _ready(draft: Draft, seat: Seat, entropy: str) -> None:
    table = draft.table
    if not (table.started or table.end or table.seats[seat.number].is_ready):
        draft.add(Ready(seat, entropy))
        if draft.table.can_start:
            draft.deal()


def _return(draft: Draft, seat: Seat) -> None:
    if draft.table.seats[seat.number].covered_at and not draft.table.end:
        draft.add(Return(seat))


def _vote(draft: Draft, vote: Vote) -> None:
    table = draft.table
    if table.turn is None:
        raise RefusalError("illegal", "The game is over." if table.end else "The game has not begun.")
    if vote.motion == ("pause" if table.paused_at else "resume"):
        return
    voters = table.in_favour(vote.motion)
    if vote.motion == "resume" and vote.agree and draft.now >= (table.paused_at or 0) + ANYONE_RESUMES_AFTER:
        draft.add(Resume())
    elif vote.agree and vote.seat not in voters:
        # Whoever votes is plainly back, and a covered seat's vote would not be waited for.
        _return(draft, vote.seat)
        draft.add(vote)
    elif not vote.agree and any(vote.motion != "concede" or voter.side is vote.seat.side for voter in voters):
        draft.add(vote)
