"""The moves that each of a player's messages asks for."""

from games.engine import Claim, PassCards, PlaceBid, PlayCard, Seat
from games.engine.actions import TurnAction
from games.table import players
from games.table.draft import Draft
from games.table.moves import Motion, Vote
from games.table.players import RefusalError

from . import protocol

_MOTIONS: dict[type, Motion] = {
    protocol.ConcedeMessage: "concede",
    protocol.PauseMessage: "pause",
    protocol.ResumeMessage: "resume",
}


def draft_moves(draft: Draft, seat: Seat | None, message: protocol.MoveMessage) -> None:
    seat = require_seat(seat)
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
