"""Each game of a match keeps the lineup that played it."""

import pytest

from games.actions import play_out
from games.engine import Ruleset
from games.pads import actions as pads
from leagues import actions
from leagues.actions import GameScore
from leagues.match_pads.actions import match_pad, send_result
from leagues.queries.players import profile, ratings
from tests.leagues.scenes import Scene, end_of, finish, fresh, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def scene():
    scene = Scene("AB", best_of=3, league={"rules": Ruleset.parse({"max_hands": 1})})
    scene.join("sub")
    return scene


def substitute(scene):
    actions.name_substitute(user("a1"), scene.match("A", "B"), scene.member("a1").pk, scene.member("sub").pk)


def who_played(scene):
    games = api_for().get(f"/api/v1/matches/{scene.match('A', 'B').pk}/").json()["games"]
    return [{player["name"] for player in game["line_up"].values()} - {"a2", "b1", "b2"} for game in games]


def test_a_substitute_for_game_two_does_not_take_over_game_ones_statistics(scene):
    play_out(actions.match_game(scene.organiser, scene.match("A", "B")))
    substitute(scene)
    assert [profile([scene.member(name)]).stats.games for name in ("a1", "sub")] == [1, 0]


def test_those_who_shared_a_match_each_have_its_result_and_a_share_of_its_rating(scene):
    finish(scene.match("A", "B"), "A")
    substitute(scene)
    finish(scene.match("A", "B"), "A")
    rated = {member.name: ratings(scene.league)[member.pk] for member in scene.league.members.exclude(name="olga")}
    assert {name: (each.won, each.lost) for name, each in rated.items()} == {
        **dict.fromkeys(["a1", "a2", "sub"], (1, 0)),
        **dict.fromkeys(["b1", "b2"], (0, 1)),
    }
    assert rated["a1"].rating == rated["sub"].rating == pytest.approx((1500 + rated["a2"].rating) / 2, abs=1)
    assert (profile([scene.member("a2")]).won, profile([scene.member("a1")]).won) == (1, 1)
    assert "Played by" in client_for().get(scene.match("A", "B").get_absolute_url()).text


def test_correcting_a_games_score_keeps_its_line_up(scene):
    finish(scene.match("A", "B"), "A")
    substitute(scene)
    scene.rule("A", "B", "correct", games=[GameScore(501, 7)] * 2)
    assert who_played(scene) == [{"a1"}, {"sub"}]


def test_a_game_scored_on_a_pad_keeps_its_line_up(scene):
    match = scene.match("A", "B")
    tricks = {"NS": 8, "EW": 5} if end_of(match, "A") == "home" else {"NS": 5, "EW": 8}
    first = pads.add_hand(match_pad(match).key, {"bids": {"NS": 6, "EW": 6}, "tricks": tricks})
    substitute(scene)
    pads.add_hand(match_pad(match).key, {"bids": {"NS": 6, "EW": 6}, "tricks": tricks})
    send_result(scene.organiser, fresh(match))
    assert "a1" in api_for().get(f"/api/v1/pads/{first.pad.pk}/").json()["names"].values()
    assert who_played(scene) == [{"a1"}, {"sub"}]
