"""A plain name with an address is mailed about the kinds of event that ask for it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from django.test import Client

from leagues import actions, due_hosting
from leagues.actions import Entrant
from leagues.events import kinds, plain_names, record
from leagues.events.kind import Kind
from leagues.models import Notice
from spades_site.mail.models import OutgoingMail
from tests.leagues.scenes import Scene
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def mail_server(settings):
    settings.MAIL_SERVER_SET = True


def hall(*addresses, names=("A", "B"), **options):
    """A and B, whose players a1, a2, b1 and b2 are plain names at these addresses."""
    scene = Scene("", start=False, first_round="2099-01-06T20:00", **options)
    players = [Entrant(name=name, email=at) for name, at in zip(("a1", "a2", "b1", "b2"), addresses, strict=True)]
    actions.enter_team(scene.organiser, scene.season, names[0], players[:2])
    actions.enter_team(scene.organiser, scene.season, names[1], players[2:])
    actions.start_season(scene.organiser, scene.season)
    return scene


def move(scene, mailoutbox):
    """What the page says, and who is mailed."""
    mailoutbox.clear()
    match = scene.season.matches.get()
    later = f"{match.starts_at + timedelta(days=1):%Y-%m-%dT%H:%M}"
    page = Page.open(scene.organiser, match, "move/").press("Move the match", starts_at=later)
    return page.texts(".notice")[0].removeprefix("The match is moved. "), sorted(mail.to[0] for mail in mailoutbox)


def test_each_address_hears_of_a_move_once_and_the_rest_are_named(mailoutbox):
    scene = hall("home@example.org", "Home@example.org", "b1@example.org", "")
    assert move(scene, mailoutbox) == (
        "The site has no way to reach b2, so tell them yourself.",
        ["b1@example.org", "home@example.org"],
    )
    assert "The match is now on Wednesday, January 7, 8:00 PM UTC." in mailoutbox[0].body


def test_a_canceled_night_is_mailed_once_to_each_address_with_the_new_date(mailoutbox):
    scene = hall("a1@example.org", "a1@example.org", "b1@example.org", "", days_between_rounds=7)
    mailoutbox.clear()
    actions.cancel_night(scene.organiser, scene.season, date(2099, 1, 6), reason="Snow.")
    assert sorted(mail.to[0] for mail in mailoutbox) == ["a1@example.org", "b1@example.org"]
    assert "Round 1 is now on Tuesday, January 13, 8:00 PM UTC" in mailoutbox[0].body
    assert "Snow." in mailoutbox[0].body


def test_every_change_of_when_or_whom_a_team_plays_is_mailed():
    unmailed = {
        name
        for name, kind in Kind.by_name.items()
        if not kind.mails_plain_names and any(tell.topic == Notice.Kind.SCHEDULE for tell in kind.tell.values())
    }
    of_a_start = {"season_started", "season_started_by_person", "partner_found", "team_not_here"}
    of_a_draw = {"match_made", "bye_given", "sitting_out", "table_changed"}
    of_checking_in_or_playing_online = {"check_ins_cleared", "reserve_named", "match_called", "no_show_dropped"}
    assert unmailed == of_a_start | of_a_draw | of_checking_in_or_playing_online


def test_a_plain_name_is_mailed_that_its_night_is_canceled(mailoutbox):
    scene = Scene("", start=False, venue="in_person", auto_start=True)
    actions.enter_team(
        scene.organiser, scene.season, "A", [Entrant(name="Al", email="al@example.org"), Entrant(name="Bo")]
    )
    mailoutbox.clear()
    due_hosting.start_seasons(scene.season.first_starts_at)
    (mail,) = (each for each in mailoutbox if each.to == ["al@example.org"])
    assert "too few for a table" in mail.body


def test_a_kind_that_does_not_ask_for_it_mails_no_plain_name(mailoutbox):
    scene = hall("a1@example.org", "", "", "")
    mailoutbox.clear()
    scene.win("A", "B")
    assert mailoutbox == []


def test_an_address_that_is_also_a_readers_account_gets_one_mail(mailoutbox):
    scene = hall("cy@example.com", "", "", "")
    actions.replace_player(scene.organiser, scene.team("B"), scene.member("b2").pk, Entrant(member=scene.join("cy").pk))
    assert move(scene, mailoutbox)[1] == ["cy@example.com"]


def test_events_that_share_a_once_mail_an_address_once(mailoutbox):
    match = hall("a1@example.org", "", "", "").match("A", "B")
    mailoutbox.clear()
    for _ in range(2):
        record(kinds.MOVED_WITH_ROUND, match, once="snow")
    assert len(mailoutbox) == 1


def test_one_click_stops_that_topic_at_that_address_and_undo_brings_it_back(mailoutbox):
    scene = hall("a1@example.org", "", "b1@example.org", "b1@example.org")
    move(scene, mailoutbox)
    mail = next(mail for mail in mailoutbox if mail.to == ["a1@example.org"])
    link, stranger = mail.extra_headers["List-Unsubscribe"].strip("<>"), Client(enforce_csrf_checks=True)
    assert link in mail.body
    assert "Stop this email?" in stranger.get(link).text
    assert stranger.post(link.replace("schedule", "result")).status_code == 404
    assert stranger.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert move(scene, mailoutbox) == (
        "The site has no way to reach a1 and a2, so tell them yourself.",
        ["b1@example.org"],
    )
    stranger.post(link, {"resume": "schedule"})
    assert move(scene, mailoutbox)[1] == ["a1@example.org", "b1@example.org"]


def test_stopping_all_mail_holds_for_a_new_name_in_another_league(mailoutbox):
    move(hall("a1@example.org", "", "", ""), mailoutbox)
    Client().post(mailoutbox.pop().extra_headers["List-Unsubscribe"].strip("<>"), {"all": "on"})
    other = hall("", "A1@example.org", "", "", league={"name": "Other"})
    assert mailoutbox == []
    assert move(other, mailoutbox)[1] == []


def test_past_the_allowance_the_change_stands_and_the_rest_are_named(mailoutbox, monkeypatch, settings, later):
    scene = hall(*(f"{name}@example.org" for name in ("a1", "a2", "b1", "b2")))
    settings.RATE_LIMITS = True
    monkeypatch.setattr(plain_names, "MAILS", replace(plain_names.MAILS, most=7))
    assert move(scene, mailoutbox)[0] == "Everyone affected has been told."
    assert move(scene, mailoutbox)[0].startswith("The site has no way to reach")
    assert len(mailoutbox) == 3
    later(days=1)
    assert len(move(scene, mailoutbox)[1]) == 4


def test_with_no_mail_server_no_plain_name_counts_as_reached(mailoutbox, settings):
    settings.MAIL_SERVER_SET = False
    scene = hall(*["all@example.org"] * 4)
    assert move(scene, mailoutbox)[0] == "The site has no way to reach a1, a2, b1 and b2, so tell them yourself."


def test_a_private_leagues_mail_has_no_link_that_would_not_open(mailoutbox):
    move(hall("a1@example.org", "", "", "", league={"visibility": "private"}), mailoutbox)
    assert "/matches/" not in mailoutbox[0].body


def test_the_outbox_holds_no_name_of_a_team_that_is_called_after_its_players(mailoutbox, settings):
    scene = hall("first@example.org", "", "", "", names=("", ""))
    move(scene, mailoutbox)
    assert "a1 & a2" in mailoutbox[0].body
    settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
    move(scene, mailoutbox)
    assert "a1 & a2" not in OutgoingMail.objects.get().body
