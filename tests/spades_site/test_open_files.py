import resource
import socket
from contextlib import ExitStack

import httpx
import pytest

from spades_site.server import open_files
from tests.support.server import MANAGE, Server

UNLIMITED = resource.RLIM_INFINITY


def test_a_server_started_with_256_files_answers_beside_400_connections(tmp_path):
    open_files.raise_limit()
    limited = ("bash", "-c", 'ulimit -Sn 256 && exec "$@"', "bash", *MANAGE)
    with Server(tmp_path, command=limited) as site, ExitStack() as phones:
        for _ in range(400):
            phones.enter_context(socket.create_connection(("127.0.0.1", site.port), 10))
        assert httpx.get(f"{site.url}/healthz", trust_env=False, timeout=20).status_code == 200


@pytest.mark.parametrize(
    ("soft", "hard", "kernel_allows", "raised_to"),
    [
        (256, UNLIMITED, 10_240, 10_240),
        (256, UNLIMITED, 61_440, 24_576),
        (256, UNLIMITED, 300, 256),
        (1024, 4096, 4096, 4096),
        (1024, 524_288, 524_288, 65_536),
        (100_000, 524_288, 524_288, 100_000),
    ],
)
def test_the_limit_is_raised_within_what_the_system_allows(soft, hard, kernel_allows, raised_to, monkeypatch):
    limits = [(soft, hard)]

    def set_limit(kind, wanted):
        if not 0 <= wanted[0] <= kernel_allows:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda kind: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    open_files.raise_limit()
    assert limits[-1] == (raised_to, hard)
