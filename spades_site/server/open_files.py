"""Each socket is an open file, and a shell's usual limit is 256 on macOS and 1,024 on Linux."""

import resource
from contextlib import suppress

# macOS calls its hard limit unlimited, yet refuses more than kern.maxfilesperproc, which is at least the last of these.
LIMITS_TO_TRY = (65_536, 24_576, 10_240)


def raise_limit() -> None:
    """As far as the system allows. A limit that is already higher stays."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in LIMITS_TO_TRY:
        wanted = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
