"""The schedule opens at the next round, and filters by team."""

from datetime import timedelta

import pytest

from leagues import actions
from leagues.queries.next_round import next_round
from leagues.views import schedule
from tests.leagues.scenes import Scene, user
from tests.support.pages import Page

pytestmark = pytest.mark.django_db
IN_SIGHT = ".schedule > .schedule-nights"


def opened(scene, query="", reader=None):
    return Page.open(reader and user(reader), scene.season, f"schedule/{query}")


def play_round(scene, number):
    for match in scene.season.matches.filter(round__number=number).for_listing():
        scene.win(match.home.name, match.away.name)


def test_rounds_that_are_over_are_folded_away_until_the_season_ends():
    scene = Scene(accounts=False)
    play_round(scene, 1)
    page = opened(scene)
    assert page.texts(f"{IN_SIGHT} h2") == ["Round 2", "Round 3"]
    assert page.texts(".earlier summary, .earlier h2") == ["1 earlier round", "Round 1"]
    scene.play_all()
    assert opened(scene).texts(f"{IN_SIGHT} h2") == ["Round 1", "Round 2", "Round 3"]


@pytest.mark.parametrize("venue", ["in_person", "online"])
def test_a_match_left_over_from_last_week_does_not_hold_the_schedule_back(later, venue):
    scene = Scene(accounts=False, venue=venue)
    later(days=10, hours=1)
    page = opened(scene)
    assert page.texts(f"{IN_SIGHT} h2")[0] == "Round 2"
    assert page.texts(".earlier summary") == ["1 earlier round, with 2 matches still to play"]


def test_an_online_round_is_the_next_for_as_long_as_it_can_be_played(later):
    scene = Scene(accounts=False)
    later(days=8)
    assert next_round(scene.season).number == 1


def test_a_postponed_match_does_not_hold_up_the_night():
    scene = Scene(accounts=False, venue="in_person")
    played, postponed = scene.season.matches.filter(round__number=1).in_full()
    scene.win(played.home.name, played.away.name)
    assert next_round(scene.season).number == 1
    actions.move_match(scene.organiser, postponed, postponed.starts_at + timedelta(days=2))
    assert next_round(scene.season).number == 2


def test_rounds_of_one_night_share_its_date(later):
    scene = Scene(accounts=False, venue="in_person")
    first, second, _ = scene.season.calendar.all()
    actions.move_round(scene.organiser, second, first.starts_at + timedelta(minutes=90))
    headings = ["Thursday, Jan 7", "Round 1", "Round 2", "Thursday, Jan 21", "Round 3"]
    assert opened(scene).texts(f"{IN_SIGHT} :is(h2, h3)") == headings


@pytest.mark.parametrize("most", [150, 1])
def test_a_team_sees_all_its_matches_and_when_it_sits_out_however_large_the_season(monkeypatch, most):
    monkeypatch.setattr(schedule, "MOST_MATCHES_ON_A_PAGE", most)
    scene = Scene("ABCDE", accounts=False)
    assert len(opened(scene).texts(".night")) == (5 if most > 1 else 1)
    page = opened(scene, f"?team={scene.team('C').pk}")
    assert sorted(page.texts(".match .team")) == list("ABCCCCDE")
    assert page.texts(".byes") == ["Sitting out"]


def test_a_swiss_team_sees_its_bye_and_no_round_that_is_not_paired():
    scene = Scene("ABC", accounts=False, format="swiss", rounds=3)
    assert opened(scene, f"?team={scene.team('C').pk}").texts(".night .byes, .night .match") == ["Wins with a bye"]


def test_the_readers_own_team_is_offered_first():
    assert opened(Scene("ABC"), reader="c1").texts("option") == ["All teams", "My team: C", "A", "B"]


@pytest.mark.parametrize("asked", ["0", "x", "9" * 30])
def test_a_link_to_a_team_that_is_gone_shows_every_team_and_says_why(asked):
    page = opened(Scene("AB", accounts=False), f"?team={asked}")
    assert "That team is not in this season" in page.text
    assert len(page.texts(".match")) == 1
