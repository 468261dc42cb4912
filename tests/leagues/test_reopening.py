"""Taking back a start."""

import pytest
from django.utils import timezone

from games.pads import actions as pads
from games.pads.models import Pad
from leagues import actions, steps
from leagues.due import STEPS_LEFT_BEHIND, finish_steps
from leagues.match_pads.access import pad_path
from leagues.match_pads.actions import match_pad
from leagues.models import Bye, Match, Season, Step
from tests.leagues.scenes import TEAM_FORMATS, Scene, entered, get_ready, notices, refused, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def schedule(scene):
    return list(scene.season.matches.values_list("round__number", "home", "away", "starts_at", "division"))


def reopen(scene):
    return actions.reopen_season(scene.organiser, scene.season)


@pytest.mark.parametrize("format_", TEAM_FORMATS)
def test_a_reopened_season_has_no_schedule_and_starts_again_as_before(format_):
    scene = Scene("ABCDE", accounts=False, format=format_, start=False)
    actions.start_season(scene.organiser, scene.season, dict.fromkeys(scene.season.teams.in_bulk(), 1))
    before, season = schedule(scene), reopen(scene)
    assert (season.status, season.started_at, season.is_starting) == ("open", None, False)
    assert not any(rows.exists() for rows in (Match.objects, season.calendar, season.brackets, Bye.objects))
    actions.start_season(scene.organiser, season)
    assert schedule(scene) == before


def test_a_reopened_season_takes_teams_and_can_be_deleted():
    scene = Scene("ABC")
    assert api_for(scene.organiser).post(f"/api/v1/seasons/{scene.season.pk}/reopen/").json()["status"] == "open"
    scene.enter("D")
    actions.start_season(scene.organiser, scene.season)
    assert len(scene.unplayed()) == 6
    actions.delete_season(scene.organiser, reopen(scene))
    assert not Season.objects.exists()


def test_players_and_substitutes_are_told_once_and_hear_of_the_second_start():
    scene = Scene()
    match, eve = scene.match("A", "B"), scene.join("eve")
    actions.name_substitute(scene.organiser, match, scene.member("a2").pk, eve.pk)
    told = {name: len(notices(name)) for name in ("c1", "eve")}
    actions.start_season(scene.organiser, reopen(scene))
    assert notices("c1")[told["c1"] :] == ["The schedule of Spring is canceled", "Spring has started"]
    assert notices("eve")[told["eve"] :] == ["The schedule of Spring is canceled"]


def test_tables_sheets_and_calendars_go_with_the_schedule(django_capture_on_commit_callbacks):
    scene = Scene()
    game, code = get_ready(scene.match("A", "B"), "A"), pad_path(scene.match("C", "D"))
    match_pad(scene.match("C", "D"))
    feed = actions.subscription_of(user("a1")).calendar_path
    assert "A vs. B" in client_for().get(feed).text.replace("B vs. A", "A vs. B")
    with django_capture_on_commit_callbacks(execute=True):
        reopen(scene)
    game.refresh_from_db()
    assert game.finished_at
    assert (client_for().get(code).status_code, Pad.objects.count()) == (404, 0)
    assert "VEVENT" not in client_for().get(feed).text


@pytest.mark.parametrize(
    "begin",
    [
        lambda scene: pads.record_bids(match_pad(scene.match("A", "B")).key, {"NS": 6, "EW": 6}),
        lambda scene: get_ready(scene.match("A", "B"), "A", "B"),
        lambda scene: scene.win("A", "B", by="a1"),
    ],
)
def test_a_start_stands_once_a_match_has_begun_and_the_settings_say_why(begin):
    begin(scene := Scene())
    with refused("cannot be taken back"):
        reopen(scene)
    text = Page.open(scene.organiser, scene.season, "settings/").text
    assert f"cannot be taken back, since {scene.match('A', 'B')}" in text
    assert "Take back the start" not in text


def test_the_page_asks_first_and_names_the_withdrawn_teams_that_will_go():
    scene = Scene()
    actions.withdraw_team(scene.organiser, scene.team("D"))
    asked = Page.open(scene.organiser, scene.season, "teams/").press("Take back the start")
    assert "D has withdrawn, so its entry will be removed" in asked.text
    assert not scene.season.is_open
    assert "3 teams" in asked.press("Go ahead").text
    scene.enter("D")


def test_a_withdrawn_teams_place_goes_to_the_waiting_list():
    scene = Scene(max_teams=3)
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert dict(reopen(scene).teams.values_list("name", "status")) == dict.fromkeys("BCD", "active")


def test_a_season_that_a_withdrawal_finished_reopens_with_no_champion():
    scene = Scene("AB")
    actions.withdraw_team(scene.organiser, scene.team("B"))
    assert reopen(scene).champion is None


def test_a_season_that_the_next_was_made_from_is_not_reopened():
    scene = Scene("AB")
    actions.withdraw_team(scene.organiser, scene.team("B"))
    actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    with refused("Summer has already been made"):
        reopen(scene)


def test_only_the_divisions_that_someone_chose_are_kept():
    scene = Scene("ABCDEF", accounts=False, divisions=2, start=False)
    actions.set_division(scene.organiser, scene.team("A"), 2)
    actions.start_season(scene.organiser, scene.season, divisions={scene.team("F").pk: 1})
    assert dict(reopen(scene).teams.exclude(division=None).values_list("name", "division")) == {"A": 2, "F": 1}


@pytest.mark.django_db(transaction=True)
def test_a_large_schedule_is_hidden_at_once_and_due_work_finishes_deleting_it(monkeypatch):
    scene = entered(8)
    actions.start_season(scene.organiser, scene.season)
    monkeypatch.setattr("leagues.services.reopening.ROWS_A_STEP", 10)
    with monkeypatch.context() as crash:
        crash.setattr(steps, "run_next", lambda league: False)
        reopen(scene)
    assert (Match.objects.count(), Match._base_manager.count()) == (0, 18)
    with refused("is being reopened"):
        actions.start_season(scene.organiser, scene.season)
    finish_steps(timezone.now() + STEPS_LEFT_BEHIND)
    assert not Step.objects.exists()
    actions.start_season(scene.organiser, scene.season)
    assert Match._base_manager.count() == 28
