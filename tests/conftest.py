import os

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.support.people import make_user
from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure, since it would hide a missing program."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def ann(db):
    return make_user("ann")


@pytest.fixture
def bob(db):
    return make_user("bob")


@pytest.fixture(scope="module")
def _module_server(django_db_setup):
    with Server.on_test_database(SPADES_RATE_LIMITS="off") as server:
        yield server


@pytest.fixture
def server(_module_server, transactional_db):
    """A real `serve` on the test's own database, so that actions and the ORM can set a scene for it."""
    seen = len(_module_server.log)
    yield _module_server
    assert "Traceback" not in _module_server.log[seen:], _module_server.log[seen:]
