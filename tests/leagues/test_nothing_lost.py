"""What has begun stays, history does not change, and an organizer is asked before anything is redrawn."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from games.engine import Ruleset
from games.pads import actions as pads
from games.pads.models import Pad
from leagues import actions
from leagues.match_pads.actions import match_pad
from tests.leagues.scenes import Scene, finish, fresh, get_ready, notices, refused, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db
LATE = {"name": "Late", "first": 0, "first_name": "Lee", "second": 0, "second_name": "Lou"}


def write_on_pad(match):
    return pads.record_bids(match_pad(match).key, {"NS": 6, "EW": 6}).pad


def match_ids(scene):
    return set(scene.season.matches.values_list("pk", flat=True))


@pytest.fixture
def hall():
    return Scene("ABCDE", format="swiss", rounds=3, venue="in_person")


@pytest.mark.parametrize(
    "begin", [lambda scene: write_on_pad(scene.match("A", "C")), lambda scene: scene.rule("A", "C", "double_forfeit")]
)
def test_a_late_swiss_team_leaves_a_round_that_has_begun_alone(hall, begin):
    begin(hall)
    before = match_ids(hall)
    hall.enter("F")
    assert match_ids(hall) == before


def test_an_organizer_is_asked_before_a_late_team_redraws_the_waiting_round(hall):
    before, matches = match_ids(hall), list(hall.season.matches.all())
    asked = Page.open(hall.organiser, hall.season, "teams/new/").press("Enter the team", **LATE)
    assert asked.texts("[data-refusal] li") == [
        f"{each} (Round 1) will be canceled and drawn again." for each in matches
    ]
    assert (match_ids(hall), hall.season.teams.count()) == (before, 5)
    asked.press("Go ahead")
    assert (len(match_ids(hall) - before), hall.season.teams.count()) == (3, 6)


def test_a_button_that_redraws_asks_first_too(hall):
    before = match_ids(hall)
    asked = Page.open(hall.organiser, hall.season.calendar.first()).press("Pair it again")
    assert match_ids(hall) == before
    assert "The round is paired again" in asked.press("Go ahead").text


@pytest.fixture
def final():
    scene = Scene(format="knockout")
    scene.win("A", "D")
    scene.win("B", "C")
    return scene


def test_correcting_a_semifinal_is_refused_once_the_finals_pad_is_written_on(final):
    pad = write_on_pad(final.match("A", "B"))
    with refused(r"\(Final\), which has begun"):
        final.win("D", "A")
    assert Pad.objects.filter(pk=pad.pk).exists()


def test_a_program_can_ask_first_and_otherwise_goes_ahead(final):
    path, match = f"/api/v1/matches/{final.match('A', 'D').pk}/ruling/", final.match("A", "B")
    api, ruling = api_for(final.organiser), {"kind": "forfeit", "winner": "away", "reason": "Cards up."}
    asked = api.post(f"{path}?ask_first=true", ruling)
    assert (asked.status_code, asked.json()) == (409, {"detail": f"{match} (Final) will be canceled and drawn again."})
    assert final.match("A", "B") == match
    assert api.post(path, ruling).status_code == 200
    assert final.match("A", "B") is None


@pytest.mark.parametrize("begin", [lambda match: finish(match, "A"), write_on_pad], ids=["live", "on a pad"])
def test_new_rules_do_not_reach_a_match_that_is_under_way(begin):
    scene = Scene("ABC", best_of=3)
    begin(scene.match("A", "B"))
    actions.update_league(scene.organiser, scene.league, rules=Ruleset(target=200))
    games = [actions.match_game(scene.organiser, scene.match("A", other)) for other in "BC"]
    assert [game.ruleset.target for game in games] == [500, 200]
    assert match_pad(scene.match("A", "B")).ruleset.target == 500


def test_a_blank_sheets_code_opens_a_pad_with_the_sheets_rules():
    query = {"rules-preset": "jokers", "rules-target": "420", "rules-bag_limit": ""}
    link = urlsplit(client_for().get("/score-sheet/", query).context["papers"][0].link)
    Page.open(None, f"{link.path}?{link.query}").press("Start scoring")
    assert Pad.objects.get().ruleset == Ruleset.parse({"preset": "jokers", "target": 420, "bag_limit": None})


def test_a_team_that_has_lost_a_member_is_named_and_the_next_one_is_promoted_in_its_place():
    scene = Scene("ABCDEF", divisions=2)
    scene.play_all()
    actions.leave_league(user("d1"), scene.league)
    asked = Page.open(scene.organiser, scene.season, "next/").press("Open the next season", name="Fall")
    assert asked.texts("[data-refusal] li") == ["D will be left out, as one of its players has left the league."]
    asked.press("Go ahead")
    assert dict(scene.season.following.teams.values_list("name", "division")) == {
        "A": 1,
        "B": 1,
        "E": 1,
        "C": 2,
        "F": 2,
    }
    assert notices("d2")[-1] == "D is not entered in Fall"


def test_a_correction_after_the_next_season_exists_says_so():
    scene = Scene("AB")
    match = scene.win("A", "B")
    actions.create_next_season(scene.organiser, scene.season, name="Fall", first_round=wall_time(days=90))
    asked = Page.open(scene.organiser, match, "ruling/").press("Make the ruling", home_1=1, away_1=2, reason="Typo.")
    assert "Fall has already been made from this season" in asked.text
    asked.press("Go ahead")
    assert notices("olga")[-1] == "Check Fall"


def test_a_new_grace_period_reaches_matches_already_made():
    scene = Scene("AB")
    actions.update_season(scene.organiser, scene.season, grace_minutes=45)
    match = scene.match("A", "B")
    assert match.grace_ends_at == match.starts_at + timedelta(minutes=45)


def test_a_longer_grace_period_lifts_a_warning_that_it_makes_too_early(later):
    scene = Scene("AB", first_round=wall_time(minutes=1))
    later(minutes=10)
    get_ready(match := scene.match("A", "B"), "A")
    later(minutes=7)
    actions.claim_no_show(user("a1"), match)
    actions.update_season(scene.organiser, scene.season, grace_minutes=45)
    later(minutes=2)
    assert fresh(match).status == "scheduled"
