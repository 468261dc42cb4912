import gc
import sys


def tune() -> None:
    """Set Python up for a process with thousands of sockets. Call it once everything is imported."""
    # Collecting the objects of start-up over and over would be most of a busy server's worst latency.
    gc.collect()
    gc.freeze()
    # Moves under way must not set off a collection. But Daphne's closed sockets are cycles that only a full one frees,
    # so those follow soon after: while they are put off, memory climbs.
    gc.set_threshold(25_000, 1, 1)
    # A move gives up the GIL at each system call, and by default would wait 5 ms each time that a page has it.
    sys.setswitchinterval(0.0002)
