"""Bots for a server: `think` answers in time, whatever becomes of the process that searches."""

from games.bots.coach.plain import Hint, plain_hint
from games.engine import Position

from . import worker
from .process import stop_all
from .searcher import Searcher

_searcher = Searcher()
start = _searcher.start
warm_up = _searcher.warm_up
think = _searcher.think
ponder = _searcher.ponder


async def hint(position: Position, seed: int) -> Hint | None:
    """None if it needs a search, and the search cannot answer."""
    return plain_hint(position) or await _searcher.ask(worker.hint, position, seed)


def stop() -> None:
    """End every search process of this server, reviews' too."""
    _searcher.stop()
    stop_all()


__all__ = ["hint", "ponder", "start", "stop", "think", "warm_up"]
