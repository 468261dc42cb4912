"""Bots for a server: `think` answers in time, whatever becomes of the processes that search."""

from .pool import Pool
from .processes import kill_all

_pool = Pool()
start = _pool.start
warm_up = _pool.warm_up
think = _pool.think


def stop() -> None:
    _pool.stop()
    kill_all()


__all__ = ["start", "stop", "think", "warm_up"]
