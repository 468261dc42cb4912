import faulthandler
import gc
import os
import sys
from contextlib import nullcontext
from random import Random

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.db.transaction import Atomic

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


def pytest_collection_finish():
    """Everything is imported by now, and collecting it again and again would take a tenth of the tests' time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture(autouse=True)
def _seeded_luck(monkeypatch):
    """A test gets the same deals and draws on every run, apart from those that a real server makes."""
    secrets, draws = Random(1), Random(2)
    monkeypatch.setattr("games.models.token_hex", lambda size: secrets.randbytes(size).hex())
    for module in ("actions.draws", "formats.mixer", "services.partner_draws"):
        monkeypatch.setattr(f"leagues.{module}.SystemRandom", lambda: draws)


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


@pytest.fixture(autouse=True)
def _commit_hooks(request, monkeypatch):
    """A test wrapped in a transaction never commits, so run the hooks when the code's own outermost block ends."""
    marker = request.node.get_closest_marker("django_db")
    commits = "transactional_db" in request.fixturenames or (marker and marker.kwargs.get("transaction"))
    if commits or not _uses_the_database(request.node):
        return
    leave = Atomic.__exit__

    def leave_and_run_hooks(block, *error):
        leave(block, *error)
        blocks = connection.atomic_blocks
        while blocks and blocks[-1]._from_testcase and connection.run_on_commit and not connection.needs_rollback:
            connection.run_on_commit.pop(0)[1]()

    monkeypatch.setattr(Atomic, "__exit__", leave_and_run_hooks)


def pytest_unconfigure(config):
    """Each test has a timeout, but a thread that outlives them all could still keep the run from ending."""
    # A worker that has finished waits for the others, and xdist ends it.
    if not hasattr(config, "workerinput"):
        faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__)
