"""A page that was left open decides nothing, and its refusal shows what has changed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine import Ruleset
from games.pads import actions as pads
from leagues import actions
from leagues.match_pads.actions import match_pad
from tests.leagues.scenes import Scene, fresh, get_ready, user
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def test_confirming_a_report_that_has_since_changed_is_refused():
    scene = Scene("AB")
    match = scene.win("A", "B", (500, 400), by="a1")
    page = Page.open(user("b1"), match)
    scene.win("A", "B", (500, 0), by="a1")
    refusal = page.press("Confirm this result")
    assert refusal.changes == {"Result": ("Reported by A: A beat B 500–400", "Reported by A: A beat B 500–0")}
    assert (refusal.status, fresh(match).status) == (409, "reported")


def test_sending_a_pads_result_after_another_phone_changed_the_winner_is_refused():
    match = Scene("AB", venue="in_person", league={"rules": Ruleset(max_hands=1)}).match("A", "B")
    key = match_pad(match).key
    pads.add_hand(key, {"bids": {"NS": 7, "EW": 6}, "tricks": {"NS": 8, "EW": 5}})
    page = Page.open(None, f"/pads/{key}/")
    pads.correct_hand(key, 1, {"bids": {"NS": 7, "EW": 6}, "tricks": {"NS": 6, "EW": 7}})
    then, now = page.press("Send the result").changes["Score pad of game 1"]
    assert (then, now) == tuple(
        f"{match.home} {a}, {match.away} {b} after 1 hand" for a, b in [(71, "−60"), ("−70", 61)]
    )
    assert fresh(match).status == "scheduled"


def test_a_second_organizers_open_form_does_not_overwrite_a_final_result_until_it_is_sent_again():
    scene = Scene("AB")
    match = scene.match("A", "B")
    page = Page.open(scene.organiser, match, "result/")
    scene.win("A", "B", (512, 340))
    refusal = page.press("Save the result", home_1=7, away_1=7, winner_1="away" if match.home.name == "A" else "home")
    assert refusal.changes == {"Result": ("Not played", "Final: A beat B 512–340")}
    assert fresh(match).winner.name == "A"
    refusal.press("Save the result")
    assert (fresh(match).winner.name, fresh(match).home_points) == ("B", 7)


def test_a_result_form_opened_before_the_deal_does_not_close_the_game():
    scene = Scene("AB")
    page = Page.open(scene.organiser, match := scene.match("A", "B"), "result/")
    get_ready(match, "A", "B")
    assert page.press("Save the result", home_1=500, away_1=0).changes["Result"][1] == "Being played at the live table"


def test_keeping_the_time_after_the_match_has_moved_is_refused():
    scene = Scene("AB")
    match, time = scene.match("A", "B"), (timezone.now() + timedelta(days=4)).replace(microsecond=0)
    actions.propose_times(user("a1"), match, [time])
    page = Page.open(user("b1"), match)
    actions.accept_time(user("b2"), match, time)
    refusal = page.press("Keep the time as it is")
    assert ("The time stays" in refusal.text, set(refusal.changes)) == (False, {"Time", "Proposed times"})


def test_a_season_does_not_start_with_a_team_that_its_organizer_has_not_seen():
    scene = Scene("AB", start=False)
    page = Page.open(scene.organiser, scene.season, "start/")
    scene.enter("C")
    assert page.press("Start the season").changes == {"Team “C”": ("None", "Entered: c1 & c2")}
    assert scene.season.is_open


def test_a_withdrawal_from_before_the_start_does_not_forfeit_a_running_season():
    scene = Scene("AB", start=False)
    page = Page.open(user("a1"), scene.team("A"), "withdraw/")
    actions.start_season(scene.organiser, scene.season)
    assert page.press("Withdraw the team").changes == {"Season": ("Taking entries", "Under way")}


def test_two_organizers_settings_do_not_overwrite_each_other():
    scene = Scene("AB")
    page = Page.open(scene.organiser, scene.season, "settings/")
    actions.update_season(scene.organiser, scene.season, grace_minutes=45)
    assert page.press("Save", name="Fall").changes == {"Grace minutes": ("15", "45")}


def test_reminders_and_going_overdue_leave_the_revision_and_open_pages_alone(later):
    scene = Scene("AB")
    page = Page.open(user("a1"), match := scene.match("A", "B"), "result/")
    for _ in range(4):
        later(hours=23, minutes=50)
    assert (fresh(match).status, fresh(match).revision) == ("overdue", match.revision)
    assert "Your report is in" in page.press("Report the result", home_1=500, away_1=0).text


def test_a_matchs_revision_rises_with_its_pads():
    match = Scene("AB", venue="in_person").match("A", "B")
    pads.record_bids(match_pad(match).key, {"NS": 7, "EW": 6})
    assert api_for().get(f"/api/v1/matches/{match.pk}/").json()["revision"] == match.revision + 1
