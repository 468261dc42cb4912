"""League points, and organizers' adjustments to them."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.competition.results import ENDS, other_end
from leagues.formats.standings import standings
from leagues.models import Adjustment, Notice, PairedRound
from tests.api.world import undone
from tests.leagues.scenes import Scene, refused, user
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
POINTS = {"win": 3, "draw": 2, "loss": 1, "game_won": 10}
GAMES = {"home": GameScore(500, 300), "away": GameScore(200, 510)}


def points(scene):
    return {row.name: row.league_points for row in standings(scene.season)[1]}


def adjust(scene, team, change, reason="Came late."):
    return actions.adjust_points(scene.organiser, scene.team(team), change, reason)


@pytest.fixture
def scene():
    """A has beaten B."""
    scene = Scene("AB", league_points={"win": 2}, league={"visibility": "public"}, playoff_teams=2)
    scene.win("A", "B")
    return scene


@pytest.mark.parametrize(("length", "sweep"), [({}, 1), ({"best_of": 5}, 3), ({"games_per_match": 4}, 4)])
def test_taking_a_forfeit_or_a_bye_is_a_win_with_every_game_and_giving_one_earns_nothing(length, sweep):
    scene = Scene("ABC", accounts=False, format="swiss", rounds=1, league_points=POINTS, **length)
    scene.rule("A", "B", "forfeit", winner="home")
    assert points(scene) == {"A": 3 + 10 * sweep, "C": 3 + 10 * sweep, "B": 0}


@settings(max_examples=12, deadline=None)
@given(st.integers(1, 5), st.fixed_dictionaries(dict.fromkeys(POINTS, st.integers(-10, 100))), st.randoms())
def test_league_points_are_the_sum_of_what_each_result_and_adjustment_earned(games, scale, random):
    with undone():
        scene, earned = Scene("ABCD", accounts=False, games_per_match=games, league_points=scale), Counter()
        for match in scene.season.matches.in_full():
            kind = random.choice(["correct"] * 3 + ["forfeit", "double_forfeit", "void"])
            winners = [random.choice(ENDS) for _ in range(games)]
            actions.rule(scene.organiser, match, kind, "So.", games=[GAMES[end] for end in winners], winner=winners[0])
            if kind == "forfeit":
                earned[match.team(winners[0]).name] += scale["win"] + games * scale["game_won"]
            for end in ENDS if kind == "correct" else ():
                lead = winners.count(end) - winners.count(other_end(end))
                earned[match.team(end).name] += scale["win" if lead > 0 else "loss" if lead else "draw"]
                earned[match.team(end).name] += winners.count(end) * scale["game_won"]
        earned["B"] += adjust(scene, "B", random.choice([-7, 40])).league_points
        actions.undo_adjustment(scene.organiser, scene.team("C"), adjust(scene, "C", 5).pk)
        assert points(scene) == {team: earned[team] for team in "ABCD"}
        assert list(points(scene).values()) == sorted(points(scene).values(), reverse=True)


def test_points_left_out_are_zero_and_null_goes_back_to_wins(scene):
    api, path = api_for(scene.organiser), f"/api/v1/seasons/{scene.season.pk}/"
    answer = api.patch(path, {"league_points": {"loss": 5}}).json()
    assert answer["league_points"] == {"win": 0, "draw": 0, "loss": 5, "game_won": 0}
    assert list(points(scene).items()) == [("B", 5), ("A", 0)]
    api.patch(path, {"league_points": None})
    assert list(points(scene).items()) == [("A", None), ("B", None)]


@pytest.mark.parametrize("bad", [{"win": 101}, {"loss": -11}, {"draw": 0.5}, {"win": True}, {"wins": 2}, [2, 1], "2"])
def test_bad_league_points_are_refused_by_name(scene, bad):
    answer = api_for(scene.organiser).patch(f"/api/v1/seasons/{scene.season.pk}/", {"league_points": bad})
    assert (answer.status_code, list(answer.json())) == (400, ["league_points"])


def test_the_season_form_sets_points_and_keeps_what_was_typed_when_it_refuses_them():
    scene = Scene("", start=False)
    typed = {"league_points": "on", "league_points-win": "300", "league_points-draw": "", "games_per_match": "2"}
    refusal = Page.open(scene.organiser, scene.season, "settings/").press("Save", **typed)
    assert "Enter a whole number from −10 to 100." in refusal.text
    refusal.press("Save", **{"league_points-win": "3"})
    assert (scene.season.games_per_match, scene.season.league_points) == (
        2,
        {"win": 3, "draw": 0, "loss": 0, "game_won": 0},
    )
    Page.open(scene.organiser, scene.season, "settings/").press("Save")
    assert len([line for line in scene.log() if "changed" in line]) == 1


@pytest.mark.parametrize(
    ("settings_", "on_a_phone", "also"),
    [
        ({}, "Won Lost +/−", "Played For Against"),
        ({"best_of": 3, "tiebreaks": ["games_won"]}, "Won Lost GW", "Played For Against +/−"),
        ({"games_per_match": 2}, "W D L +/−", "P GW For Against"),
        ({"games_per_match": 2, "league_points": POINTS}, "W D L Pts", "P GW For Against +/−"),
    ],
)
def test_the_standings_show_only_columns_that_mean_something(settings_, on_a_phone, also):
    page = Page.open(user("olga"), Scene("AB", accounts=False, **settings_).season)
    assert " ".join(page.texts(".standings thead .number:not(.wide)")[1:]) == on_a_phone
    assert " ".join(page.texts(".standings thead .number.wide")) == also


def test_an_adjustment_is_counted_shown_logged_and_told_to_its_team(scene):
    body = {"league_points": -3, "reason": "Played a <b>ringer</b>."}
    assert api_for(scene.organiser).post(f"/api/v1/teams/{scene.team('A').pk}/adjustments/", body).status_code == 201
    assert list(points(scene).items()) == [("B", 0), ("A", -1)]
    assert "A, −3: Played a <b>ringer</b>." in Page.open(None, scene.season).texts(".notes li")
    entry = scene.league.log.first()
    assert (str(entry), entry.reason) == ("Spring: A was given a deduction of 3 league points.", body["reason"])
    assert sorted(Notice.objects.filter(event=entry.event).values_list("user__username", flat=True)) == ["a1", "a2"]


def test_an_adjustment_is_undone_from_the_teams_page_once(scene):
    Page.open(scene.organiser, scene.team("B"), "adjustments/").press("Adjust", sign="1", points="5", reason="Oops.")
    page, other = (Page.open(scene.organiser, scene.team("B")) for _ in range(2))
    page.press("Undo")
    assert other.press("Undo").changes == {"Adjustments": ("+5 (Oops.)", "None")}
    assert (points(scene)["B"], scene.log()[-1]) == (0, "Spring: the bonus of 5 league points for B was undone.")


def test_one_teams_address_does_not_undo_anothers_adjustment(scene):
    path = f"/api/v1/teams/{scene.team('A').pk}/adjustments/{adjust(scene, 'B', 1).pk}/"
    assert (api_for(scene.organiser).delete(path).status_code, points(scene)["B"]) == (404, 1)


@pytest.mark.parametrize(("change", "reason", "cause"), [(0, "Why.", "other than 0"), (1, " ", "Give a reason")])
def test_an_adjustment_needs_points_and_a_reason(scene, change, reason, cause):
    with refused(cause):
        adjust(scene, "A", change, reason)


@pytest.mark.parametrize(("format_", "cause"), [("swiss", "ranks its teams by wins"), ("knockout", "by its bracket")])
def test_a_season_with_no_league_points_says_why_it_takes_no_adjustment(format_, cause):
    scene = Scene("AB", accounts=False, format=format_)
    assert cause in Page.open(scene.organiser, scene.team("A"), "adjustments/").text
    with refused(cause):
        adjust(scene, "A", 1)


def test_league_points_stay_on_while_there_are_adjustments(scene):
    adjust(scene, "A", 1)
    with refused("Undo those adjustments first"):
        actions.update_season(scene.organiser, scene.season, league_points=None)


def test_an_adjustment_that_changes_the_seeds_takes_back_playoffs_until_they_begin(scene):
    actions.start_playoffs(scene.organiser, scene.season)
    adjust(scene, "B", 1)
    assert scene.season.brackets.exists()
    adjust(scene, "B", 2)
    assert scene.season.awaits_seeds
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("A", "B")
    with refused("which has begun"):
        adjust(scene, "A", 9)
    assert points(scene) == {"B": 3, "A": 2}


def test_an_adjustment_between_swiss_rounds_offers_to_pair_again():
    scene = Scene("ABCD", accounts=False, format="swiss", league_points={"win": 2})
    for pair in scene.unplayed():
        scene.win(*pair)
    adjust(scene, "D", 5)
    assert PairedRound.objects.get().is_outdated


def test_a_reason_stores_no_name_of_a_team_that_is_called_after_its_players():
    scene = Scene("B", accounts=False, start=False, league_points={"win": 2})
    team = actions.enter_team(scene.organiser, scene.season, "", [Entrant(name="Ann"), Entrant(name="Bob")])
    actions.adjust_points(scene.organiser, team, -1, "Ann & Bob came late.")
    assert "Ann" not in Adjustment.objects.values_list("reason", flat=True).get()
    assert Adjustment.objects.get().reason == "Ann & Bob came late."
