"""The other servers. With one server there are none, and nothing to say; `redis_peers` has the real thing."""

from games.table.moves import Entry

from .nudges import Nudge


class Peers:
    in_touch = True

    def follow(self, game_id: str) -> None:
        pass

    def unfollow(self, game_id: str) -> None:
        pass

    def moved(self, game_id: str, entries: list[Entry]) -> None:
        pass

    def nudge(self, nudge: Nudge) -> None:
        pass
