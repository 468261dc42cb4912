"""The one interface through which another app, such as a league, hosts games and score pads.

The `GAMES_HOST` setting names its `Host`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from .common.users import User, Visitor
from .engine import Seat, Side
from .engine.paper import Who
from .models import Game


@dataclass(frozen=True)
class Ending:
    """Why the host closed a game, for its table to say."""

    winner: Side | None
    text: str


@dataclass(frozen=True)
class HostedGame:
    """What the host says of one of its games."""

    title: str
    url: str
    sides: Mapping[Side, str]
    may_watch: Callable[[Visitor], bool]
    panel_url: str = ""
    """An HTML fragment that the table shows, and polls, until the first deal."""
    back_to: str = "the match"
    """What `url` leads to."""
    pause_note: str = ""
    """What a pause can cost."""


@dataclass(frozen=True)
class StandingChange:
    side: Side
    name: str
    rank: int
    rank_before: int | None
    """Without this match. None if the team has played no other."""
    record: str

    @property
    def places_gained(self) -> int:
        return self.rank_before - self.rank if self.rank_before else 0


@dataclass(frozen=True)
class RatedPlayer:
    seat: Seat
    name: str
    rating: int
    change: int
    provisional: bool


@dataclass(frozen=True)
class NextStep:
    label: str
    url: str
    is_post: bool = False
    note: str = ""
    at: datetime | None = None
    """The time of what the note names."""


@dataclass(frozen=True)
class Aftermath:
    """What a finished game has come to, as things now stand, and what one reader can do next."""

    news: Sequence[str]
    next_step: NextStep
    standings: Sequence[StandingChange] = ()
    ratings: Sequence[RatedPlayer] = ()
    is_settled: bool = True
    """False for the few seconds in which the host is still working out what follows."""
    is_live: bool = False
    """The next step may change at any moment, as when another table finishes."""


@dataclass(frozen=True)
class HostedPad:
    """What the host says of one of its pads."""

    title: str
    names: Mapping[Who, str]
    closed: str
    """Why nothing more may be written, or empty."""
    panel: str
    """A template that the pad's page includes. It can read `host.context`."""
    context: Mapping[str, Any]


class Host(Protocol):
    def describe_game(self, game: Game) -> HostedGame | None:
        """None once whatever the game was played for has been deleted."""

    def describe_ending(self, game_id: str) -> Ending:
        """Of a game that the host has closed."""

    def describe_aftermath(self, game: Game, reader: Visitor) -> Aftermath | None:
        """Of a finished game that the reader may see. None once whatever it was played for is gone."""

    def describe_pad(self, pad_id: str) -> HostedPad: ...

    def pad_version(self, pad_id: str) -> str:
        """Changes with what `describe_pad` says. Every open page asks every few seconds, so it must be cheap."""

    def lock_for_game(self, game_id: str) -> AbstractContextManager[None]:
        """The transaction for a game's ending. The host's locks always come before a game's, so none deadlock."""

    def lock_for_pad(self, pad_id: str) -> AbstractContextManager[None]:
        """Taken before the pad's own lock, so that a pad and what it is kept for never change at once."""

    def pad_changed(self, pad_id: str) -> None: ...

    def game_finished(self, game: Game) -> None:
        """Called once, in the transaction that stores the game's last move. If this fails, so does the move."""

    def take_report(self, game: Game, report: int, about: User) -> bool:
        """Called in the transaction that stores a report. False leaves it to the site's operator."""

    def why_silenced(self, game_id: str, user: int) -> str:
        """Why they may not chat or react at that table, in words for them. Empty if they may."""

    def why_benched(self, game_id: str, user: int) -> str:
        """Why they may not get ready at that table, in words for them. Empty if they may."""


def get_host() -> Host:
    host: Host = import_string(settings.GAMES_HOST)()
    return host


def host_of(game: Game) -> HostedGame | None:
    """None for a casual game, and for one whose host has gone."""
    return get_host().describe_game(game) if game.hosted else None
