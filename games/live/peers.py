"""The other servers. With one server there are none, and nothing to say; `redis_peers` has the real thing."""

from typing import Protocol

from games.table.moves import Entry

from .nudges import Nudge
from .reactions import ReactionFrame


class Listener(Protocol):
    """Takes what the other servers say. It must not wait."""

    def heard_moves(self, game_id: str, entries: list[Entry]) -> None: ...

    def heard_reaction(self, game_id: str, reaction: ReactionFrame) -> None: ...

    def heard_nudge(self, nudge: Nudge) -> None: ...


class Peers:
    connected = True

    def follow(self, game_id: str) -> None:
        pass

    def unfollow(self, game_id: str) -> None:
        pass

    def moved(self, game_id: str, entries: list[Entry]) -> None:
        pass

    def reacted(self, game_id: str, reaction: ReactionFrame) -> None:
        pass

    def nudge(self, nudge: Nudge) -> None:
        pass
