"""The other servers. With one server there are none, and nothing to say."""

from games.table.moves import Entry

from .nudges import Nudge


class Peers:
    def moved(self, game_id: str, entries: list[Entry]) -> None:
        pass

    def nudge(self, nudge: Nudge) -> None:
        pass
