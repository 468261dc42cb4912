"""What everyone at the table is told of a move. It names no card but one just played."""

from typing import Any

from games.engine import CallTime, Claim, Deal, Look, PassCards, PlaceBid, PlayCard
from games.engine.actions import TurnAction

from .moves import Cover, Entry, Hold, Pause, Ready, Resume, Return, Sit, TakeOver, TimeOut, Vote
from .state import Table

Event = dict[str, Any]

_OF_A_SEAT = {
    Sit: "seated",
    Ready: "ready",
    Look: "looked",
    TimeOut: "timed_out",
    Cover: "covered",
    Return: "returned",
    TakeOver: "joined",
}
_OF_THE_TABLE = {Pause: "paused", Resume: "resumed", CallTime: "time_called"}


def events_of(before: Table, entry: Entry, after: Table) -> list[Event]:
    events: list[Event] = []
    match move := entry.move:
        case PlayCard() | PlaceBid() | PassCards() | Claim():
            events = _of_a_turn(before, move, after)
        case Deal():
            events = [{"type": "dealt", "hand_number": after.game.hand_number, "dealer": move.dealer}]
        case Vote():
            events = [{"type": "voted", "seat": move.seat, "motion": move.motion, "agree": move.agree}]
        case Sit() | Ready() | Look() | TimeOut() | Cover() | Return() | TakeOver():
            events = [{"type": _OF_A_SEAT[type(move)], "seat": move.seat}]
        case Hold():
            events = [{"type": "held" if move.user else "released", "seat": move.seat}]
        case Pause() | Resume() | CallTime():
            events = [{"type": _OF_THE_TABLE[type(move)]}]
    if after.end:
        events.append({"type": "finished", "winner": after.end.winner, "ended_by": after.end.by})
    return events


def _of_a_turn(before: Table, action: TurnAction, after: Table) -> list[Event]:
    seat, was, hand = action.seat, before.game.hand, after.game.hand
    assert was
    assert hand
    events: list[Event] = []
    if before.seats[seat.number].covered_at and not after.seats[seat.number].covered_at:
        events.append({"type": "returned", "seat": seat})
    match action:
        case PlayCard():
            events.append({"type": "played", "seat": seat, "card": action.card})
            if not hand.trick:
                events.append({"type": "trick", "winner": hand.turn, "plays": hand.last_trick})
        case PlaceBid():
            blind = {"blind": True} if action.blind else {}
            events.append({"type": "bid", "seat": seat, "bid": hand.bids[seat.number], **blind})
        case PassCards():
            events.append({"type": "passed", "seat": seat, "count": len(action.cards)})
        case Claim():
            events.append({"type": "claimed", "seat": seat, "tricks": len(was.held[seat.number])})
    if after.game.sheet is not before.game.sheet:
        events.append({"type": "hand_scored", "hand_number": after.game.hand_number})
    return events
