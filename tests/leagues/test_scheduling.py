"""Times, calendars and notices."""

from datetime import UTC, datetime, timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone
from icalendar import Calendar

from leagues import actions
from leagues.queries.tasks import awaited_answers
from spades_site.mail.models import OutgoingMail
from tests.leagues.scenes import Scene, fresh, notices, refused, user
from tests.support.people import client_for

pytestmark = pytest.mark.django_db
WEDNESDAY = datetime(2027, 1, 6, 20, tzinfo=UTC)
THURSDAY, FRIDAY = WEDNESDAY + timedelta(days=1), WEDNESDAY + timedelta(days=2)


@pytest.fixture
def scene(later):
    return Scene(first_round="2027-01-06T20:00")


def events(path, who=None):
    answer = client_for(who).get(path)
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    return {str(event["uid"]): event for event in Calendar.from_ical(answer.content).events}


def test_a_proposal_reaches_each_opponent_in_their_own_zone(scene, mailoutbox):
    for name, zone in (("d1", "America/Chicago"), ("d2", "Europe/Paris")):
        reader = user(name)
        reader.time_zone = zone
        reader.save()
    mailoutbox.clear()
    match = actions.propose_times(user("a1"), scene.match("A", "D"), [THURSDAY])
    assert {mail.to[0]: mail.body.splitlines()[0] for mail in mailoutbox} == {
        "d1@example.com": "A would like to play on Thursday, January 7, 2:00 PM CST.",
        "d2@example.com": "A would like to play on Thursday, January 7, 9:00 PM CET.",
    }
    assert "Thu, Jan 7, 2:00\xa0PM\xa0CST" in client_for(user("d1")).get(match.get_absolute_url()).text


def test_the_other_team_accepts_or_counters(scene):
    match = actions.propose_times(user("a1"), scene.match("A", "D"), [THURSDAY])
    with pytest.raises(PermissionDenied):
        actions.accept_time(user("a2"), match, THURSDAY)
    actions.propose_times(user("d1"), match, [FRIDAY])
    assert [[task.kind for task in awaited_answers(user(name))] for name in ("a1", "d1")] == [["proposal"], []]
    with refused("no longer on offer"):
        actions.accept_time(user("d1"), match, THURSDAY)
    assert actions.accept_time(user("a2"), match, FRIDAY).starts_at == FRIDAY
    assert not match.proposed_times.exists()


def test_silence_leaves_the_default_time(scene, later):
    match = actions.propose_times(user("a1"), scene.match("A", "D"), [THURSDAY])
    later(days=2, hours=8, minutes=15)
    assert (fresh(match).starts_at, fresh(match).status) == (WEDNESDAY, "overdue")


@pytest.mark.parametrize(("days", "cause"), [(-3, "still to come"), (7.1, "must be played by Wednesday, January 13")])
def test_a_proposal_must_fall_before_the_next_round(scene, days, cause):
    with refused(cause):
        actions.propose_times(user("a1"), scene.match("A", "D"), [WEDNESDAY + timedelta(days=days)])


def test_moving_a_round_moves_its_unplayed_matches_and_revives_overdue_ones(scene, later):
    scene.win("B", "C")
    later(days=2, hours=9)
    actions.move_round(scene.organiser, scene.season.calendar.get(number=1), FRIDAY, "Snow.")
    assert [scene.match(*pair).starts_at for pair in ("AD", "BC")] == [FRIDAY, WEDNESDAY]
    assert (scene.match("A", "D").status, notices("d1")[-1]) == ("scheduled", "New time: A vs. D")


def test_a_moved_match_keeps_its_uid_and_raises_its_sequence(scene):
    feed = f"/api/v1/seasons/{scene.season.pk}/calendar.ics"
    before = events(feed)
    actions.move_match(scene.organiser, scene.match("A", "D"), FRIDAY)
    after = events(feed)
    assert len(before) == 6
    assert after.keys() == before.keys()
    changed = [event for uid, event in after.items() if event["sequence"] != before[uid]["sequence"]]
    assert [(event["summary"], event["sequence"], event.start) for event in changed] == [("A vs. D", 1, FRIDAY)]


def test_a_players_feed_needs_no_sign_in_and_ends_with_its_address_or_their_membership():
    scene = Scene(league={"visibility": "private"})
    mine = actions.subscription_of(user("a1")).calendar_path
    whole = mine.replace(".ics", f"/{scene.season.pk}.ics")
    assert (len(events(mine)), len(events(whole))) == (3, 6)
    actions.leave_league(user("a1"), scene.league)
    assert (events(mine), client_for().get(whole).status_code) == ({}, 404)
    actions.renew_calendar_link(user("a1"))
    assert client_for().get(mine).status_code == 404


def test_reminders_come_a_day_and_an_hour_before_and_each_only_once(scene, later, mailoutbox):
    mailoutbox.clear()
    sent = []
    while timezone.now() < WEDNESDAY:
        later(hours=1)
        later(seconds=0)
        sent += [(WEDNESDAY - timezone.now(), mail.subject) for mail in mailoutbox if mail.to == ["a1@example.com"]]
        mailoutbox.clear()
    assert sent == [
        (timedelta(days=1), "[Tuesday Spades] Within a day: A vs. D"),
        (timedelta(hours=1), "[Tuesday Spades] Within the hour: A vs. D"),
    ]


def test_reminders_follow_a_moved_match_and_stop_for_a_played_one(scene, later):
    actions.move_match(scene.organiser, scene.match("A", "D"), FRIDAY)
    scene.win("B", "C")
    later(days=2, hours=7)
    assert notices("a1", "reminder") == notices("b1", "reminder") == []
    later(days=1, hours=1)
    assert notices("a1", "reminder") == ["Within a day: A vs. D"]


def test_a_server_that_was_down_sends_no_reminder_for_a_time_gone_by(scene, later):
    later(days=2, hours=8, minutes=1)
    assert notices("a1", "reminder") == []


def test_opting_out_stops_that_kind_of_mail_and_leaves_the_notice(scene, mailoutbox):
    actions.mute_mail(user("d1"), ["result"])
    mailoutbox.clear()
    scene.win("A", "D", by="a1")
    scene.rule("A", "D", "void")
    got = {name: [mail.subject for mail in mailoutbox if mail.to == [f"{name}@example.com"]] for name in ("d1", "d2")}
    ruling = "[Tuesday Spades] Ruling: A vs. D"
    assert got == {"d1": [ruling], "d2": ["[Tuesday Spades] Confirm the result: A vs. D", ruling]}
    assert notices("d1", "result") == ["Confirm the result: A vs. D"]
    assert "http://testserver/notices/email/" in mailoutbox[0].body


def test_a_refused_action_sends_no_mail(settings):
    scene = Scene(format="knockout")
    scene.play_all()
    settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
    with refused("which has begun"):
        scene.win("D", "A")
    assert (OutgoingMail.objects.count(), notices("d1", "ruling")) == (0, [])
    scene.win("A", "D", (501, 300))
    assert OutgoingMail.objects.count() == 4
