"""Spawned search processes that can be killed at once."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from . import worker


class SearchProcesses(ProcessPoolExecutor):
    """Spawned, because a forked child would inherit the server's listening socket."""

    def __init__(self, count: int, cache_dir: Path | None, niceness: int) -> None:
        super().__init__(count, multiprocessing.get_context("spawn"), worker.prepare, (cache_dir, niceness))

    def kill(self) -> None:
        """End the processes in mid-search. Python has this as `kill_workers` only from 3.14."""
        for process in list((self._processes or {}).values()):
            process.kill()
        self.shutdown(wait=False, cancel_futures=True)
