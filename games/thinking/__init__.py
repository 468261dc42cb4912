"""Bots for a server: `think` answers in time, whatever becomes of the processes that search."""

from .pool import Pool

_pool = Pool()
start = _pool.start
stop = _pool.stop
warm_up = _pool.warm_up
think = _pool.think

__all__ = ["start", "stop", "think", "warm_up"]
