"""Every kind of stored move. They are kept as JSON, so their names and fields are a format.

A move states an outcome and never a policy: changing a time limit or a quorum leaves old games as they were.
"""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from games.engine import Action, Seat, Side

Motion = Literal["concede", "pause", "resume"]
MOTIONS: tuple[Motion, ...] = get_args(Motion)
EndedBy = Literal["score", "concession", "walkout", "closed", "expired", "practice"]


class Sit(Struct, frozen=True, tag="sit"):
    """With neither user nor bot, the seat is open. Names are kept apart, so that they can be erased."""

    seat: Seat
    user: int | None = None
    bot: str | None = None


class HandOver(Struct, frozen=True, tag="hand_over"):
    """The same person goes on under another account, so nothing else about the seat changes."""

    seat: Seat
    user: int


class Admit(Struct, frozen=True, tag="admit"):
    """Whether newcomers may take the bots' seats."""

    newcomers: bool


class Hold(Struct, frozen=True, tag="hold"):
    """A bot's seat is kept for a newcomer, who only watches meanwhile. With no user, it is let go."""

    seat: Seat
    user: int | None = None


class TakeOver(Struct, frozen=True, tag="take_over"):
    """A newcomer replaces a bot. It is stored together with the next deal, so they never hold the bot's cards."""

    seat: Seat
    user: int


class SetUp(Struct, frozen=True, tag="set_up"):
    """Makes this a practice table, which ends with the hand. Another game reached its position by these actions."""

    actions: tuple[Action, ...]


class Ready(Struct, frozen=True, tag="ready"):
    seat: Seat
    entropy: str


class Unready(Struct, frozen=True, tag="unready"):
    seat: Seat


class TimeOut(Struct, frozen=True, tag="timeout"):
    seat: Seat


class Cover(Struct, frozen=True, tag="cover"):
    seat: Seat


class Return(Struct, frozen=True, tag="return"):
    seat: Seat


class Vote(Struct, frozen=True, tag="vote"):
    seat: Seat
    motion: Motion
    agree: bool


class Pause(Struct, frozen=True, tag="pause"):
    pass


class Resume(Struct, frozen=True, tag="resume"):
    pass


class End(Struct, frozen=True, tag="end"):
    by: EndedBy
    winner: Side | None = None


CompanyMove = Admit | Hold | TakeOver
SeatMove = Sit | HandOver | Ready | Unready | TimeOut | Cover | Return
Move = Action | CompanyMove | SeatMove | SetUp | Vote | Pause | Resume | End


class Entry(Struct, frozen=True):
    """A move as it is stored. Times are in milliseconds."""

    seq: int
    at: int
    move: Move
    covered: bool = False
    """A bot made it for the seat's owner."""
    spent: int = 0
    """Playing time since the move before, which leaves out pauses and downtime."""


def changes_company(entries: Iterable[Entry]) -> bool:
    return any(isinstance(entry.move, CompanyMove) for entry in entries)
