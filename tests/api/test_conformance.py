"""schemathesis, seeded, on each route in the state and role in which the table says that it succeeds.

SCHEMATHESIS_EXAMPLES=200 makes a longer search.
"""

import os
import re

import pytest
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.routes import ROLES, ROWS, filled
from tests.api.world import USERNAMES, undone
from tests.leagues.scenes import user
from tests.support.openapi import committed_schema
from tests.support.people import session_for, token_for

pytestmark = pytest.mark.django_db
EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", "12"))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
CSRF = "x" * 32
SCHEMA = committed_schema()


@pytest.fixture(scope="module")
def api():
    schema = schemathesis.openapi.from_dict(SCHEMA)
    site = get_wsgi_application()
    schema.app = lambda environ, respond: site({"REMOTE_ADDR": "127.0.0.1", **environ}, respond)
    # Each request would otherwise close the connection whose transaction holds the world.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield schema
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def row_for(method, path):
    """The table's row for an operation, and the values that it gives the path's parameters."""
    pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(f"{method} {path.removeprefix('/api/v1/')}"))
    return next((row, found.groupdict()) for row in ROWS if (found := re.fullmatch(pattern, row.api or "")))


def headers_for(row):
    allowed = [role for role, cell in zip(ROLES, row.who.split(), strict=False) if cell == "ok"]
    if allowed == ["anonymous"]:
        return {"headers": {"X-CSRFToken": CSRF}, "cookies": {"csrftoken": CSRF}}
    caller = user(USERNAMES[allowed[-1] if allowed else "organiser"])
    if "tokens/" in row.api:
        return {"headers": {"X-CSRFToken": CSRF}, "cookies": {"sessionid": session_for(caller), "csrftoken": CSRF}}
    return {"headers": {"Authorization": f"Bearer {token_for(caller)}"}}


@pytest.mark.parametrize(
    ("method", "path"), [(method.upper(), path) for path, methods in SCHEMA["paths"].items() for method in methods]
)
def test_no_request_causes_a_500_or_an_answer_that_breaks_the_schema(api, world, method, path):
    operation, (row, known) = api[path][method], row_for(method, path)
    known, credentials = filled(known, world), headers_for(row)

    def attempt(case):
        with undone():
            return case.call_and_validate(checks=CHECKS, **credentials)

    upload = {"body": row.body, "media_type": "multipart/form-data"}
    body = upload if row.body and "file" in row.body else {"body": filled(row.body or {}, world)}
    usual = attempt(operation.Case(path_parameters=known, **(body if operation.body else {})))
    assert (usual.status_code < 300) == ("ok" in row.who), usual.text

    modes = [schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE]
    takes_input = bool(operation.body or operation.query)
    cases = [operation.as_strategy(generation_mode=mode, path_parameters=known) for mode in modes if takes_input]

    @settings(max_examples=EXAMPLES if takes_input else EXAMPLES // 4, suppress_health_check=list(HealthCheck))
    @given(st.one_of(*cases, operation.as_strategy()))
    def search(case):
        attempt(case)

    search()
