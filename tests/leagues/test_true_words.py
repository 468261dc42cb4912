"""What the site says is so."""

import pytest
from icalendar import Calendar

from leagues import actions
from leagues.actions import GameScore
from leagues.demo.actions import try_league
from leagues.models import League
from tests.leagues.scenes import Scene, fresh, refused, user
from tests.support.pages import Page
from tests.support.people import client_for

pytestmark = pytest.mark.django_db


def test_a_started_league_with_no_results_can_be_deleted_and_its_members_are_mailed(mailoutbox):
    scene = Scene("AB")
    actions.delete_league(scene.organiser, scene.league)
    assert not League.objects.exists()
    assert [mail.subject for mail in mailoutbox[-4:]] == ["[Tuesday Spades] The league is deleted"] * 4


def test_one_with_a_result_cannot():
    scene = Scene("AB")
    scene.win("A", "B")
    with refused("This league has results"):
        actions.delete_league(scene.organiser, scene.league)


def test_the_playoff_line_passes_over_a_team_that_has_withdrawn():
    scene = Scene(playoff_teams=2)
    for winner, loser in ("AB", "AC", "AD", "BC", "BD"):
        scene.win(winner, loser)
    actions.withdraw_team(scene.organiser, scene.team("A"))
    for place in (scene.season, scene.league):
        assert [row.get_text() for row in Page.open(None, place).soup.select(".standings .cut a")] == ["C"]


def test_a_series_shows_games_won_and_not_summed_points():
    scene = Scene("AB", best_of=3, format="knockout")
    match = actions.record_result(
        scene.organiser, scene.match("A", "B"), [GameScore(500, 490), GameScore(56, 510), GameScore(500, 490)]
    )
    assert Page.open(None, match).texts(".scoreboard .points") == ["2", "1"]
    assert Page.open(None, scene.season, "schedule/").texts(".score") == ["2 1"]
    assert Page.open(None, scene.season, "bracket/").texts(".bracket .points") == ["✓ 2", "1"]


def test_a_tie_for_first_says_who_shares_it_and_why():
    scene = Scene("ABC")
    for winner, loser in ("AB", "BC", "CA"):
        scene.win(winner, loser)
    assert Page.open(None, scene.season).texts(".champion") == [
        "Tied for first: A, B and C. No tiebreak separates them, so they share the title."
    ]


def test_a_trial_leagues_matches_never_go_overdue(later, ann):
    match = try_league(ann)
    later(days=30)
    assert fresh(match).status == "scheduled"


def test_a_trial_league_is_taken_up_again_whatever_its_description(ann):
    match = try_league(ann)
    actions.update_league(ann, match.season.league, description="Mine now.")
    assert try_league(ann) == match


def test_a_printed_sheet_gives_the_time_on_the_leagues_clock():
    scene = Scene("AB", first_round="2099-01-06T20:00", league={"time_zone": "America/Chicago"})
    type(scene.organiser).objects.update(time_zone="Asia/Tokyo")
    assert Page.open(user("olga"), scene.match("A", "B"), "sheet/").texts(".paper time") == [
        "Tue, Jan 6, 2099, 8:00 PM CST"
    ]


@pytest.mark.parametrize(("address", "warns"), [("127.0.0.1:8000", True), ("localhost", True), ("192.168.1.9", False)])
def test_a_sheet_warns_when_phones_cannot_open_its_code(settings, address, warns):
    settings.BASE_URL = f"http://{address}"
    assert ("Phones cannot open" in Page.open(None, "/score-sheet/").text) is warns


@pytest.mark.parametrize(
    "change",
    [
        lambda scene: scene.win("A", "B"),
        lambda scene: scene.rule("A", "B", "replay"),
        lambda scene: actions.rename_team(scene.organiser, scene.team("A"), "Aces"),
        lambda scene: actions.update_season(scene.organiser, scene.season, name="Fall"),
        lambda scene: actions.update_league(scene.organiser, scene.league, name="Fridays"),
    ],
)
def test_a_calendar_events_sequence_rises_whenever_the_event_changes(change):
    scene = Scene("AB")
    scene.rule("A", "B", "void")

    def sequence():
        feed = client_for().get(f"/api/v1/seasons/{scene.season.pk}/calendar.ics").content
        return Calendar.from_ical(feed).events[0]["sequence"]

    before = sequence()
    change(scene)
    assert sequence() > before
