"""What runs inside a search process."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from games.bots import Choice, Level
from games.bots.coach.plain import Hint
from games.bots.selfplay import play_game, shuffled_deals
from games.bots.verdict import Verdict
from games.engine import PlaceBid, PlayCard, Position, Ruleset

Call = tuple[Callable[..., object], tuple[object, ...]]


def configure_search(cache_dir: Path | None) -> None:
    """Must come before numba is imported, which is when it reads its settings."""
    if cache_dir:
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_dir))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def serve(pipe: Connection, cache_dir: Path | None, niceness: int) -> None:
    """Answer each call with its result or its exception, until the server goes."""
    configure_search(cache_dir)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Ctrl-C reaches the whole process group, and stopping is the server's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                answer = function(*arguments)
            except Exception as error:
                answer = error
            pipe.send(answer)


def _exit_with_parent() -> None:
    """Even in the middle of a search."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    rules = Ruleset(max_hands=1)
    # One hand calls every compiled function, with the only types that it is ever given.
    for _ in play_game(rules, (Level.STRONG, Level.EASY, Level.EASY, Level.EASY), shuffled_deals(rules.cards, 1), 1):
        pass


def search(position: Position, seed: int, hurried: bool) -> Choice:
    from games.bots import strong

    return strong.choose(position, seed, hurried)


def hint(position: Position, seed: int) -> Hint:
    from games.bots.coach import lessons

    return lessons.hint(position, seed)


def review(decisions: list[tuple[Position, PlaceBid | PlayCard]]) -> list[Verdict]:
    from games.bots.coach import lessons

    return [lessons.review(position, action, seed) for seed, (position, action) in enumerate(decisions)]
