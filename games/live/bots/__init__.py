"""Bots for a server: `think` answers in time, whatever becomes of the process that searches."""

from .process import stop_all
from .searcher import Searcher

_searcher = Searcher()
start = _searcher.start
warm_up = _searcher.warm_up
think = _searcher.think


def stop() -> None:
    """End every search process of this server, reviews' too."""
    _searcher.stop()
    stop_all()


__all__ = ["start", "stop", "think", "warm_up"]
