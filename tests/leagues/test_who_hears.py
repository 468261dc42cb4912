"""Whoever an event touches is told, and the site says truly who was."""

import pytest

from leagues import actions
from leagues.actions import Entrant
from leagues.models import Notice
from tests.leagues.scenes import Scene, get_ready, notices, user, wall_time
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


def told(act):
    """By title, who is told of what `act` does."""
    Notice.objects.all().delete()
    act()
    titles = {}
    for title, name in Notice.objects.order_by("user__username").values_list("title", "user__username"):
        titles[title] = f"{titles.get(title, '')} {name}".strip()
    return titles


@pytest.mark.parametrize(
    "go", [lambda scene: actions.leave_league(user("a1"), scene.league), lambda scene: user("a1").delete()]
)
def test_a_player_who_goes_in_mid_season(go):
    scene = Scene("AB")
    assert told(lambda: go(scene)) == {"A is a player short": "olga", "Your partner has left the league": "a2"}


def test_a_substitute_who_is_named_and_then_dropped():
    scene = Scene("AB")
    match, a1, sub = scene.match("A", "B"), scene.member("a1").pk, scene.join("sub").pk
    assert told(lambda: actions.name_substitute(user("a2"), match, a1, sub)) == {
        f"You play for A: {match}": "sub",
        f"You no longer play in {match}": "a1",
        f"Substitute: {match}": "a1 b1 b2",
    }
    assert told(lambda: actions.name_substitute(user("a1"), match, sub, a1))[f"You no longer play in {match}"] == "sub"


def test_a_report_that_is_confirmed():
    match = Scene("AB").win("A", "B", by="a1")
    assert told(lambda: actions.confirm_result(user("b1"), match)) == {f"Result confirmed: {match}": "a1 a2 b2"}


def test_a_report_that_counts_by_default(later):
    match = Scene("AB", first_round=wall_time(days=9)).win("A", "B", by="a1")
    assert told(lambda: later(hours=48)) == {f"The result counts: {match}": "a1 a2 b1 b2"}


def test_a_warning_that_is_lifted(later):
    match = Scene("AB", first_round=wall_time(minutes=1)).match("A", "B")
    later(minutes=10)
    get_ready(match, "A")
    later(minutes=7)
    actions.claim_no_show(user("a1"), match)
    assert told(lambda: actions.keep_waiting(user("a1"), match)) == {f"The warning is lifted: {match}": "a2 b1 b2"}


def test_a_league_that_is_inherited():
    Scene("A", start=False)
    assert told(user("olga").delete) == {"You are now the organizer": "a1"}


@pytest.mark.parametrize(
    ("by", "expected"), [("b1", {"Your invitation was declined": "a1"}), ("a1", {"Asked is not entered": "b1"})]
)
def test_an_invitation_that_is_declined_or_taken_back(by, expected):
    scene = Scene("", start=False)
    team = actions.enter_team(
        user("a1"), scene.season, "Asked", [Entrant(member=scene.join(name).pk) for name in ("a1", "b1")]
    )
    assert told(lambda: actions.withdraw_team(user(by), team)) == expected


def test_a_deactivated_account_gets_no_mail(mailoutbox):
    scene = Scene("AB")
    type(user("a1")).objects.filter(username="a1").update(is_active=False)
    mailoutbox.clear()
    scene.rule("A", "B", "void")
    assert sorted(mail.to[0] for mail in mailoutbox) == ["a2@example.com", "b1@example.com", "b2@example.com"]


def move(scene):
    return Page.open(scene.organiser, scene.match("A", "B"), "move/").press("Move the match").texts(".notice")[0]


def test_the_site_says_that_everyone_was_told_only_if_they_were():
    scene = Scene("AB")
    assert move(scene) == "The match is moved. Everyone affected has been told."
    type(user("a1")).objects.filter(username="a1").update(email="")
    actions.replace_player(scene.organiser, scene.team("B"), scene.member("b1").pk, Entrant(name="Jo"))
    assert move(scene) == "The match is moved. The site has no way to reach Jo and a1, so tell them yourself."


def test_a_swiss_bye():
    Scene("ABC", format="swiss")
    assert notices("c1") == ["You are entered in Spring", "Spring has started", "You have a bye"]
