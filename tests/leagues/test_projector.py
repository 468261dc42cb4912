"""What the projector is given to show. How that is fitted to the screen is tested in a browser."""

from datetime import timedelta

import pytest

from leagues import actions
from tests.leagues.scenes import Scene, drawn_and_docked, entered
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


def wall(scene):
    return Page.open(None, scene.season, "projector/")


def tonight(**settings):
    league = {"time_zone": "America/New_York"}
    return Scene(accounts=False, venue="in_person", first_round="2027-01-04T19:00", league=league, **settings)


def started(teams, **settings):
    scene = entered(teams, venue="in_person", **settings)
    actions.start_season(scene.organiser, scene.season)
    return scene


def play_round(scene):
    first = scene.season.matches.unplayed().first()
    for match in scene.season.matches.unplayed().filter(round=first.round).for_listing():
        scene.win(match.home.name, match.away.name)


def test_it_shows_both_rounds_of_a_night_on_the_leagues_clock_and_who_sits_out(later):
    page = wall(tonight(start_times=["19:00", "20:30"], table_limit=1))
    assert page.texts("h2") == ["Round 1: find your table 7:00 PM", "Next: Round 2 8:30 PM", "Standings"]
    assert [text.partition(":")[0] for text in page.texts(".byes")] == ["Sitting out"] * 2


def test_once_the_night_is_over_it_says_when_the_next_is(later):
    scene = tonight()
    play_round(scene)
    assert wall(scene).texts("h2")[0] == "Coming up: Round 2 Mon, Jan 11, 7:00 PM"


def test_a_match_that_is_moved_to_tonight_is_listed_with_its_time(later):
    scene = tonight()
    match = scene.season.matches.in_full().last()
    actions.move_match(scene.organiser, match, scene.season.first_starts_at + timedelta(hours=2))
    page = wall(scene)
    assert page.texts("h2")[1] == "Make-up matches"
    assert page.texts(".pairings tr")[-1].endswith(f"{match.home} 9:00 PM {match.away}")


def test_before_the_start_it_lists_the_teams():
    assert wall(Scene("BA", accounts=False, start=False)).texts("h2, .name") == ["Teams", "A", "B"]
    assert "No team has entered yet" in wall(Scene("", start=False)).text


def test_a_tall_bracket_is_cut_into_parts_until_its_first_rounds_are_over():
    scene = started(18, format="knockout")
    page = wall(scene)
    assert page.texts(".hall-bracket h3") == ["Round of 32", "Round of 16", "Quarterfinal"] * 2
    assert len(set(page.texts(".hall-bracket .name"))) == 18
    play_round(scene)
    assert wall(scene).texts("h3") == ["Round of 16", "Quarterfinal", "Semifinal"]


def test_every_match_of_a_double_elimination_is_on_the_bracket_while_it_is_to_be_played():
    scene = started(6, format="double_knockout")
    while waiting := scene.season.matches.unplayed().count():
        assert len(wall(scene).texts(".to-play")) == waiting
        match = scene.season.matches.unplayed().for_listing().first()
        scene.win(match.away.name, match.home.name)
    assert wall(scene).texts(".champion") == [f"Champion: {scene.season.champion}"]
    assert [row.split()[0] for row in wall(scene).texts(".placings tbody tr")] == list("123455")


def test_the_standings_have_draws_and_league_points_and_mark_an_adjustment():
    page = wall(drawn_and_docked())
    assert page.texts(".placings tr") == ["W D L Pts", "1 B 0 1 0 1", "2 A † 0 1 0 −1"]
    assert page.texts("h2")[-1] == "Standings † Points adjusted"
