from datetime import UTC, datetime

import pytest
import time_machine

from tests.api.world import build, undone


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once for a module, on a stopped clock, in a transaction that each test's own nests in."""
    start = datetime(2027, 1, 4, 12, tzinfo=UTC)
    with django_db_blocker.unblock(), time_machine.travel(start, tick=False) as clock, undone():
        yield build(clock)
