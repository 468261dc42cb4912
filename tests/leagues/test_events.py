"""Events are stored as data, and the log, notices and mail render them."""

from string import Formatter

import pytest

from leagues import actions
from leagues.events.kind import Kind
from leagues.models import Event, LogEntry, Notice
from tests.leagues.scenes import Scene, user
from tests.support.people import client_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def moved():
    scene = Scene("AB", first_round="2099-01-06T20:00", league={"time_zone": "America/New_York"})
    match = scene.match("A", "B")
    actions.move_match(scene.organiser, match, match.starts_at.replace(day=9), "Snow {day}.")
    return scene


def test_an_event_is_stored_once_with_its_subjects_and_figures(moved):
    event, match = Event.objects.get(kind="match_moved"), moved.match("A", "B")
    assert event.subjects == {"season": moved.season.pk, "match": match.pk, "actor": moved.member("olga").pk}
    assert (event.figures["starts_at"], event.figures["reason"]) == ("2099-01-09T01:00:00Z", "Snow {day}.")
    assert (LogEntry.objects.filter(event=event).count(), Notice.objects.filter(event=event).count()) == (1, 4)


def test_mail_gives_american_dates_in_the_leagues_zone(mailoutbox, moved):
    assert mailoutbox[-1].body.startswith("The match is now on Thursday, January 8, 8:00 PM EST.")


@pytest.mark.parametrize("path", ["/notices/", "/leagues/tuesday-spades/log/"])
def test_pages_render_an_events_times_in_the_readers_zone(moved, path):
    reader = client_for(user("a1"))
    reader.cookies["tz"] = "America/Los_Angeles"
    assert "Thursday, January 8, 5:00 PM PST" in reader.get(path).text


def test_rows_stored_without_an_event_keep_their_text(moved):
    moved.league.log.create(text="A v B moved to Friday 9 January.")
    Notice.objects.create(user=user("a1"), league=moved.league, title="New time: A v B", text="Soon.", path="/")
    reader = client_for(user("a1"))
    assert "A v B moved to Friday 9 January." in reader.get("/leagues/tuesday-spades/log/").text
    assert "New time: A v B" in reader.get("/notices/").text


def test_all_wording_uses_only_the_formats_that_rendering_has():
    words = [text for kind in Kind.by_name.values() for tell in kind.tell.values() for text in (tell.title, tell.text)]
    words += [kind.log for kind in Kind.by_name.values()]
    used = {spec for text in words for _, name, spec, _ in Formatter().parse(text) if name}
    assert used == {"", "when", "time", "day", "result", "list", "teams", "players", "make-ups"}
