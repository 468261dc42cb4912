"""What runs inside a search process."""

import multiprocessing
import os
import signal
import threading
from pathlib import Path

from games.bots import Choice, Level, choose
from games.engine import Position


def prepare(cache_dir: Path | None, niceness: int) -> None:
    """Runs first in each process, and so before numba is imported and reads its settings."""
    if cache_dir:
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_dir))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Ctrl-C reaches the whole process group, and stopping is the server's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def warm_up() -> None:
    """Compile the search, or load it from the cache."""


def search(position: Position, seed: int) -> Choice:
    return choose(position, Level.STRONG, seed)
