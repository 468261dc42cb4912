"""How often pages, and files that are not yet built, can be asked for."""

import pytest
import time_machine

from leagues import downloads
from spades_site import throttling
from tests.leagues.scenes import Scene
from tests.support.people import client_for


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(1_800_000_000, tick=False) as stopped:
        yield stopped


@pytest.fixture
def two_a_minute(monkeypatch):
    monkeypatch.setattr(throttling, "ANONYMOUS_PAGES_A_MINUTE", 2)
    monkeypatch.setattr(throttling, "USER_PAGES_A_MINUTE", 2)


def statuses(client, count, path="/leagues/", **options):
    return [client.get(path, **options).status_code for _ in range(count)]


def test_past_the_limit_a_page_names_it_and_says_how_long_to_wait(two_a_minute, clock):
    client = client_for()
    assert statuses(client, 2) == [200, 200]
    clock.shift(20)
    refused = client.get("/leagues/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "40")
    assert "<p>The limit is 2 pages a minute. Try again in 40 seconds." in refused.text
    clock.shift(40)
    assert statuses(client, 1) == [200]


def test_each_user_and_each_address_has_its_own_allowance(two_a_minute, ann, bob):
    assert statuses(client_for(), 3) == statuses(client_for(ann), 3) == [200, 200, 429]
    assert statuses(client_for(bob), 1) == statuses(client_for(), 1, REMOTE_ADDR="192.0.2.9") == [200]


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/static/none.css", 404), ("/api/v1/leagues/", 200)])
def test_only_pages_are_counted(two_a_minute, path, status):
    assert statuses(client_for(), 3, path) == [status] * 3
    assert statuses(client_for(), 1) == [200]


def test_builds_have_an_allowance_that_a_file_already_built_does_not_use(monkeypatch, ann):
    monkeypatch.setattr(downloads, "BUILT_ROWS_A_MINUTE", 10)
    season, client = Scene("ABCD", accounts=False).season.get_absolute_url(), client_for()
    assert statuses(client, 3, f"{season}export/schedule.csv") == [200] * 3
    for path in (f"{season}export/schedule.xlsx", f"{season}progress/", f"/api/v1{season}calendar.ics"):
        refused = client.get(path)
        assert (refused.status_code, refused["Retry-After"]) == (429, "60")
        assert "The limit is 10 rows a minute" in refused.text
    assert statuses(client, 1, f"{season}export/schedule.csv") == [200]
    assert statuses(client_for(ann), 1, f"{season}export/schedule.xlsx") == [200]


def test_with_rate_limits_off_nothing_is_counted(two_a_minute, monkeypatch, settings):
    monkeypatch.setattr(downloads, "BUILT_ROWS_A_MINUTE", 0)
    settings.RATE_LIMITS = False
    season = Scene("AB", accounts=False).season.get_absolute_url()
    assert statuses(client_for(), 3, f"{season}export/schedule.csv") == [200] * 3
