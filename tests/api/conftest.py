from datetime import UTC, datetime
from functools import partial

import pytest
import time_machine
from django.test.client import MULTIPART_CONTENT

from leagues.models import League
from tests.api.routes import filled
from tests.api.world import USERNAMES, build, undone
from tests.leagues.scenes import user
from tests.support.people import client_for, make_guest, token_for


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once for a module, on a stopped clock, in a transaction that each test's own nests in."""
    start = datetime(2027, 1, 4, 12, tzinfo=UTC)
    with django_db_blocker.unblock(), time_machine.travel(start, tick=False) as clock, undone():
        yield build(clock)


@pytest.fixture(scope="module")
def send(world):
    """As a role: by token in the API and by session elsewhere. Whatever it changes is undone.

    Before that, `then` is given the answer and a way to send the same again, and gives the result.
    """
    users = {role: user(name) for role, name in USERNAMES.items()}
    sessions = {role: client_for(each).cookies for role, each in users.items()}
    sessions["guest"] = client_for(make_guest("Aunt Mae")).cookies
    tokens = {role: token_for(each) for role, each in users.items()}
    tokens["read-only"] = token_for(users["organiser"], read_only=True)
    client = client_for()

    def send(role, method, path, body=None, private=False, then=None):
        path, body, headers = filled(path, world), filled(body, world) or {}, {}
        in_api = path.startswith("/api/")
        client.cookies.clear()
        if role in tokens and in_api and (role not in sessions or "/tokens/" not in path):
            headers["Authorization"] = f"Bearer {tokens[role]}"
        elif role in sessions:
            client.cookies.load({name: cookie.value for name, cookie in sessions[role].items()})
        encoding = "application/json" if in_api and "file" not in body else MULTIPART_CONTENT
        content = {} if method == "GET" else {"data": body, "content_type": encoding}
        with undone():
            if private:
                League.objects.update(visibility="private")
            again = partial(getattr(client, method.lower()), path, headers=headers, **content)
            answer = again()
            return then(answer, again) if then else answer

    return send
