"""Sets Python up for a process with thousands of sockets."""

import asyncio
import gc
import sys
from collections import deque

from games.common import giving_way

YOUNG_OBJECTS = 3000
NEVER = 2**30
GROWTH = 1.2
LASTING_SECONDS = 10


def tune(loop: asyncio.AbstractEventLoop) -> None:
    """Call it once everything is imported."""
    # Collecting the objects of start-up over and over would be most of a busy server's worst latency.
    gc.collect()
    gc.freeze()
    # Young objects are collected often, so that each time is short. Old ones are left to `FullCollections`.
    gc.set_threshold(YOUNG_OBJECTS, 1, NEVER)
    FullCollections().watch(loop)
    # A move gives up the GIL at each system call, and by default would wait 5 ms each time that a page has it.
    sys.setswitchinterval(0.0002)
    giving_way.to(loop)


class FullCollections:
    """A full collection stops every table, and Python would start one whenever enough game states have grown old.

    Only closed sockets need one, since they are cycles. So it waits until memory has grown, and has stayed so for
    longer than a large export takes.
    """

    def __init__(self) -> None:
        self._after_last = sys.getallocatedblocks()
        self._recent = deque([self._after_last], maxlen=LASTING_SECONDS)

    def watch(self, loop: asyncio.AbstractEventLoop) -> None:
        self.collect_if_grown()
        loop.call_later(1, self.watch, loop)

    def collect_if_grown(self) -> None:
        self._recent.append(sys.getallocatedblocks())
        self._after_last = min(self._after_last, self._recent[-1])
        if min(self._recent) > GROWTH * self._after_last:
            gc.collect()
            self._after_last = sys.getallocatedblocks()
            self._recent.append(self._after_last)
