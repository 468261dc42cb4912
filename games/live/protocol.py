"""What a client may send. docs/socket.md describes it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games.engine import Bid, Card, Seat
from games.limits import MESSAGE_BYTES
from games.table.players import RefusalError

from .reactions import Reaction

CLOSE_RESTARTING = 4012
CLOSE_NO_RIGHT = 4403
CLOSE_TOO_MANY = 4429


class ReadyMessage(Struct, tag="ready"):
    entropy: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]*\Z", max_length=64)] = ""


class LookMessage(Struct, tag="look"):
    hand: int | None = None


class BidMessage(Struct, tag="bid"):
    turn: int
    bid: Bid
    blind: bool = False


class PassMessage(Struct, tag="pass"):
    turn: int
    cards: tuple[Card, ...]


class PlayMessage(Struct, tag="play"):
    turn: int
    card: Card


class ClaimMessage(Struct, tag="claim"):
    turn: int


class ReturnMessage(Struct, tag="return"):
    pass


class ConcedeMessage(Struct, tag="concede"):
    agree: bool = True


class PauseMessage(Struct, tag="pause"):
    agree: bool = True


class ResumeMessage(Struct, tag="resume"):
    agree: bool = True


class JoinMessage(Struct, tag="join"):
    seat: Seat | None = None


class WithdrawMessage(Struct, tag="withdraw"):
    pass


class ChatMessage(Struct, tag="chat"):
    text: str


class ReactMessage(Struct, tag="react"):
    reaction: Reaction


class HintMessage(Struct, tag="hint"):
    turn: int


class VisibilityMessage(Struct, tag="visibility"):
    hidden: bool


class PingMessage(Struct, tag="ping"):
    pass


TurnMessage = BidMessage | PassMessage | PlayMessage | ClaimMessage
VoteMessage = ConcedeMessage | PauseMessage | ResumeMessage
NewcomerMessage = JoinMessage | WithdrawMessage
MoveMessage = TurnMessage | VoteMessage | NewcomerMessage | ReadyMessage | LookMessage | ReturnMessage
Message = MoveMessage | ChatMessage | ReactMessage | HintMessage | VisibilityMessage | PingMessage

_decode = msgspec.json.Decoder(Message).decode


def parse(text: str | None) -> Message:
    if text is None:
        raise RefusalError("malformed", "Send JSON as text, not as a binary frame.")
    data = text.encode()
    if len(data) > MESSAGE_BYTES:
        raise RefusalError("malformed", "A message can be at most 4 KiB.")
    try:
        message: Message = _decode(data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise RefusalError("malformed", f"That is not a message of this protocol: {error!s:.200}") from None
    return message
