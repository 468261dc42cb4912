"""Pools that feed one playoff, and the places of an elimination season."""

import pytest

from leagues import actions
from leagues.formats.standings import standings
from tests.leagues.scenes import Scene, refused, wall_time
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def pooled(teams="ABCDEF", **settings):
    return Scene(teams, accounts=False, **{"pools": True, "divisions": 2, "playoff_teams": 2} | settings)


def members(scene):
    return ["".join(sorted(row.name for row in rows)) for rows in standings(scene.season).values()]


def ranks(scene):
    return [(rank, name) for rank, name, *_ in scene.table()]


def next_season(scene):
    return actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))


def test_pools_are_even_and_give_one_bracket_and_one_champion():
    scene = pooled()
    assert members(scene) == ["ADE", "BCF"]
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    assert (scene.season.brackets.count(), sorted(scene.unplayed())) == (1, [["A", "C"], ["B", "D"]])
    scene.win("C", "A")
    scene.play_all()
    assert (scene.season.is_finished, scene.season.champion.name) == (True, "B")
    carried = next_season(scene).teams.order_by("seed")
    assert [(team.name, team.division) for team in carried] == [(name, None) for name in "BCADEF"]


def test_the_best_pool_winner_gets_the_bye():
    scene = pooled(divisions=3, playoff_teams=1)
    scene.win("C", "D", (500, 0))
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    assert scene.unplayed() == [["A", "B"]]


def test_pools_are_called_pools_on_the_pages_and_their_playoffs_belong_to_none():
    scene = pooled("ABCD", venue="in_person")
    scene.play_all()
    pages = [Page.open(scene.organiser, scene.season, "playoffs/")]
    actions.start_playoffs(scene.organiser, scene.season)
    pages += [Page.open(scene.organiser, scene.season, tab) for tab in ("", "teams/", "progress/", "rounds/1/")]
    assert all("pool 2" in page.text.lower() and "division" not in page.text.lower() for page in pages)
    for tab in ("bracket/", "rounds/2/", "rounds/2/sheets/"):
        text = Page.open(scene.organiser, scene.season, tab).text.lower()
        assert "pool 1" not in text
        assert "division" not in text


def test_seeds_changed_on_the_start_page_still_give_even_pools():
    scene = pooled("ABCD", start=False)
    Page.open(scene.organiser, scene.season, "start/").press("Start the season", **{f"seed_{scene.team('A').pk}": "9"})
    assert members(scene) == ["AB", "CD"]


def test_last_seasons_tiers_are_forgotten_when_the_next_is_played_in_pools():
    scene = Scene("ABCD", accounts=False, divisions=2)
    scene.play_all()
    following = actions.update_season(scene.organiser, next_season(scene), pools=True, playoff_teams=1)
    assert set(following.teams.values_list("division", "former_division")) == {(None, None)}


def test_the_last_pool_left_gives_the_champion():
    scene = pooled("ABCD", playoff_teams=1)
    for team in "AD":
        actions.withdraw_team(scene.organiser, scene.team(team))
    scene.play_all()
    assert scene.season.champion.name == "B"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"divisions": 1}, "at least 2 divisions"),
        ({"playoff_teams": 0}, "how many teams go through"),
        ({"playoff_teams": 64, "divisions": 3}, "At most 128"),
        ({"pools": False, "playoff_teams": 1}, "Playoffs need at least 2"),
    ],
)
def test_pools_that_could_feed_no_playoff_are_refused(settings, cause):
    with refused(cause):
        pooled("", start=False, **settings)


def test_the_losing_finalist_of_six_is_second_in_the_api_and_the_export():
    scene = Scene("ABCDEF", accounts=False, format="knockout")
    for pair in ("DE", "CF", "AD", "BC"):
        scene.win(*pair)
    scene.win("A", "B", (500, 100))
    api, path = api_for(scene.organiser), f"/api/v1/seasons/{scene.season.pk}/standings/"
    placed = [(1, "A"), (2, "B"), (3, "C"), (3, "D"), (5, "E"), (5, "F")]
    assert [(row["rank"], row["team"]["name"]) for row in api.get(path).json()["rows"]] == placed
    lines = api.get(path, {"format": "csv"}).text.splitlines()[1:]
    assert [line.split(",")[:2] for line in lines] == [[str(rank), name] for rank, name in placed]


def test_a_team_with_a_bye_is_above_one_that_won_a_match_and_went_out():
    scene = Scene("ABCDEF", accounts=False, format="knockout")
    scene.win("D", "E")
    scene.win("A", "D")
    assert ranks(scene) == [(1, "A"), (1, "B"), (1, "C"), (1, "F"), (5, "D"), (6, "E")]


def test_a_team_that_withdrew_is_out_before_its_opponents_are_known():
    scene = Scene("ABC", accounts=False, format="knockout")
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert ranks(scene) == [(1, "B"), (1, "C"), (3, "A")]


def test_double_elimination_places_teams_by_their_second_loss():
    scene = Scene("ABCDEF", accounts=False, format="double_knockout")
    scene.play_all()
    assert ranks(scene) == [(1, "A"), (2, "B"), (3, "C"), (4, "D"), (5, "E"), (5, "F")]


def test_promotion_follows_the_bracket():
    scene = Scene("ABCDEFGHIJKL", accounts=False, format="knockout", divisions=2, promotion_places=2)
    scene.play_all()
    assert sorted(next_season(scene).teams.filter(division=1).values_list("name", flat=True)) == list("ABCDGH")
