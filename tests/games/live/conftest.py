import pytest
import time_machine
from django.utils import timezone

from tests.games.live.harness import Live


@pytest.fixture
def live(transactional_db, caplog):
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as clock:
        live = Live(clock)
        yield live
        live.stop()
        live.loop.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
