"""Spawned search processes that can be killed at once."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from weakref import WeakSet

from . import worker


class SearchProcesses(ProcessPoolExecutor):
    """Spawned, because a forked child would inherit the server's listening socket."""

    def __init__(self, count: int, cache_dir: Path | None, niceness: int) -> None:
        super().__init__(count, multiprocessing.get_context("spawn"), worker.prepare, (cache_dir, niceness))
        _running.add(self)

    def kill(self) -> None:
        """End the processes in mid-search. Python has this as `kill_workers` only from 3.14."""
        for process in list((self._processes or {}).values()):
            process.kill()
        self.shutdown(wait=False, cancel_futures=True)


_running: WeakSet[SearchProcesses] = WeakSet()


def kill_all() -> None:
    """Python would otherwise wait, as it exits, for each search to finish."""
    for processes in list(_running):
        processes.kill()
