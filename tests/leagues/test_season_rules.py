"""A season with rules of its own."""

import pytest

from games.engine import Ruleset
from games.pads import actions as pads
from leagues import actions
from leagues.match_pads.actions import match_pad
from leagues.match_pads.printing import for_match
from tests.games.pads.hands import EVEN
from tests.leagues.scenes import Scene, finish, notices, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def targets(scene, *teams):
    """On the printed sheet, on the pad and at the live table."""
    printed = for_match(scene.match(*teams)).rules
    pad, game = match_pad(scene.match(*teams)), actions.match_game(scene.organiser, scene.match(*teams))
    return {printed.target, pad.ruleset.target, game.ruleset.target}


def test_a_seasons_rules_stand_whatever_the_leagues_become_until_they_are_null_again():
    scene = Scene("ABC", rules=Ruleset(target=300))
    actions.update_league(scene.organiser, scene.league, rules=Ruleset(target=200))
    assert targets(scene, "A", "B") == {300}
    answer = api_for(scene.organiser).patch(f"/api/v1/seasons/{scene.season.pk}/", {"rules": None})
    assert (answer.json()["rules"], targets(scene, "A", "C")) == (None, {200})


@pytest.mark.parametrize(
    "begin",
    [lambda match: finish(match, "A"), lambda match: pads.add_hand(match_pad(match).key, EVEN)],
    ids=["live", "pad"],
)
def test_a_match_keeps_the_rules_that_its_first_game_began_with(begin):
    scene = Scene("ABC", games_per_match=2, rules=Ruleset(target=300))
    begin(scene.match("A", "B"))
    actions.update_season(scene.organiser, scene.season, rules=Ruleset(target=200))
    assert (targets(scene, "A", "B"), targets(scene, "A", "C")) == ({300}, {200})


def test_rules_set_on_the_form_are_told_once_and_shown_to_players():
    scene = Scene("AB", league={"rules": Ruleset.parse({"preset": "jokers"})})
    for typed in ({"rules": "on", "rules-target": "250"}, {}):
        Page.open(scene.organiser, scene.season, "settings/").press("Save", **typed)
    assert scene.season.ruleset == Ruleset.parse({"preset": "jokers", "target": 250})
    assert notices("a1", "ruling") == ["The rules of Spring have changed"]
    assert "This season’s rules: Jokers to 250" in Page.open(user("a1"), scene.season).text
    assert "Spring has rules of its own: Jokers to 250." in Page.open(user("a1"), scene.league).text


def test_bad_rules_are_refused_on_the_form_and_in_the_api():
    scene = Scene("", start=False)
    refusal = Page.open(scene.organiser, scene.season, "settings/").press("Save", rules="on", **{"rules-target": "5"})
    assert "from 50 to 2000" in refusal.text
    answer = api_for(scene.organiser).patch(f"/api/v1/seasons/{scene.season.pk}/", {"rules": {"target": 5}})
    assert (list(answer.json()), scene.season.rules) == (["rules"], None)


def test_a_stale_settings_page_does_not_put_the_old_rules_back():
    scene = Scene("", start=False)
    page = Page.open(scene.organiser, scene.season, "settings/")
    actions.update_season(scene.organiser, scene.season, rules=Ruleset(target=300))
    assert list(page.press("Save").changes) == ["Rules"]


def test_the_next_season_keeps_the_rules_and_the_points():
    scene = Scene("AB", accounts=False, rules=Ruleset(target=300), league_points={"win": 3})
    scene.play_all()
    following = actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    assert (following.ruleset.target, following.league_points["win"]) == (300, 3)
