"""A child process that runs calls in order, and can be stopped in the middle of one.

`ProcessPoolExecutor` cannot: killing its workers races with its own thread and with its exit handler.
"""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from . import worker

T = TypeVar("T")


class ProcessGoneError(Exception):
    """The process died or was stopped before it answered."""


class SearchProcess:
    def __init__(self, cache_dir: Path | None, niceness: int) -> None:
        # Spawned, because a forked child would inherit the server's listening socket.
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=worker.serve, args=(childs_end, cache_dir, niceness), daemon=True)
        with childs_end:
            self._process.start()
        self._calls: SimpleQueue[tuple[Future[Any], worker.Call] | None] = SimpleQueue()
        self._lock = Lock()
        self._stopped = False
        self._relay = Thread(target=self._relay_calls, name="search-relay", daemon=True)
        self._relay.start()
        _running.add(self)

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Every future is answered, if only with `ProcessGoneError`. One that is canceled in time is never run."""
        future: Future[T] = Future()
        with self._lock:
            if self._stopped:
                future.set_exception(ProcessGoneError())
            else:
                self._calls.put((future, (function, arguments)))
        return future

    def stop(self) -> None:
        """Kill the process, and wait until it and its thread are gone. Any thread may call this, more than once."""
        with self._lock:
            if not self._stopped:
                self._stopped = True
                self._process.kill()
                self._calls.put(None)
        self._relay.join()
        _running.discard(self)

    def _relay_calls(self) -> None:
        """The only thread that uses the pipe, answers a queued future or joins the process."""
        with self._pipe:
            while queued := self._calls.get():
                future, call = queued
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(self._run(call))
                    except Exception as error:
                        future.set_exception(error)
        self._process.join()

    def _run(self, call: worker.Call) -> object:
        try:
            self._pipe.send(call)
            answer = self._pipe.recv()
        except (EOFError, OSError):
            raise ProcessGoneError from None
        if isinstance(answer, Exception):
            raise answer
        return answer


_running: set[SearchProcess] = set()


def stop_all() -> None:
    for process in list(_running):
        process.stop()
