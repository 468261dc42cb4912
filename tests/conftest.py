import os
from contextlib import nullcontext

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache

from tests.support.people import make_user
from tests.support.server import Server
from tests.support.services import Postgres

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """The pass on PostgreSQL repeats only the tests that use the database."""
    if settings.ON_POSTGRESQL:
        items[:] = [item for item in items if _uses_the_database(item)]


def _uses_the_database(item):
    return item.get_closest_marker("django_db") or "django_db_setup" in item.fixturenames


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    with Postgres() if settings.ON_POSTGRESQL else nullcontext() as postgres:
        if postgres:
            settings.DATABASES["default"]["PORT"] = postgres.port
        yield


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
