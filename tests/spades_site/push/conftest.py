import pytest

from tests.games.live.conftest import live  # noqa: F401
from tests.support.people import client_for
from tests.support.push import PushService


@pytest.fixture(scope="module")
def _stand_in(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture
def service(_stand_in, settings, monkeypatch):
    settings.PUSH_SERVICES = (_stand_in.host,)
    for name, value in _stand_in.variables.items():
        monkeypatch.setenv(name, value)
    return _stand_in


@pytest.fixture
def subscribe(service):
    """Gives a device of the user's, with the `client` that is signed in on it."""

    def subscribe(user, client=None):
        device = service.device()
        device.client = client or client_for(user)
        answer = device.client.post("/api/v1/push/subscriptions/", device.subscription, content_type="application/json")
        assert answer.status_code == 201, answer.text
        device.id = answer.json()["id"]
        return device

    return subscribe
