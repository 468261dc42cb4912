from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from leagues.due import tick


@pytest.fixture
def later():
    """Stops the clock. `later(minutes=2)` moves it on and runs the work that is then due."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC), tick=False) as clock:

        def move_on(**span):
            clock.shift(timedelta(**span))
            tick(timezone.now())

        yield move_on
