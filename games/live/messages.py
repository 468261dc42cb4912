"""The moves that each of a player's messages asks for."""

from games.engine import Claim, PassCards, PlaceBid, PlayCard, Seat
from games.engine.actions import TurnAction
from games.table import newcomers, players
from games.table.draft import Draft
from games.table.moves import Motion, Vote
from games.table.players import RefusalError

from . import protocol
from .viewer import Viewer

_MOTIONS: dict[type, Motion] = {
    protocol.ConcedeMessage: "concede",
    protocol.PauseMessage: "pause",
    protocol.ResumeMessage: "resume",
}


def draft_moves(draft: Draft, viewer: Viewer, message: protocol.MoveMessage) -> None:
    if isinstance(message, protocol.NewcomerMessage):
        _draft_for_newcomer(draft, viewer, message)
        return
    seat = require_seat(viewer.seat)
    if isinstance(message, protocol.TurnMessage):
        players.take_turn(draft, _action(seat, message), message.turn)
    elif isinstance(message, protocol.LookMessage):
        players.look(draft, seat, message.hand)
    elif isinstance(message, protocol.ReadyMessage):
        players.get_ready(draft, seat, message.entropy)
    elif isinstance(message, protocol.ReturnMessage):
        players.take_seat_back(draft, seat)
    else:
        players.cast_vote(draft, Vote(seat, _MOTIONS[type(message)], message.agree))


def require_seat(seat: Seat | None) -> Seat:
    if seat is None:
        raise RefusalError("not_seated", "You are watching this game, not playing in it.")
    return seat


def _draft_for_newcomer(draft: Draft, viewer: Viewer, message: protocol.NewcomerMessage) -> None:
    if viewer.user is None or viewer.read_only:
        raise RefusalError("not_seated", "This token is read-only." if viewer.read_only else "Sign in to join.")
    if isinstance(message, protocol.JoinMessage):
        newcomers.hold_seat(draft, viewer.user, message.seat)
    elif viewer.seat:
        raise RefusalError("illegal", "You have your seat already.")
    else:
        newcomers.withdraw(draft, viewer.user)


def _action(seat: Seat, message: protocol.TurnMessage) -> TurnAction:
    match message:
        case protocol.PlayMessage():
            return PlayCard(seat, message.card)
        case protocol.BidMessage():
            return PlaceBid(seat, message.bid, message.blind)
        case protocol.PassMessage():
            return PassCards(seat, message.cards)
        case protocol.ClaimMessage():
            return Claim(seat)
