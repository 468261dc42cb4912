"""The page of a season's champion, and its picture."""

from io import BytesIO

import pytest
from PIL import Image

from leagues import actions
from leagues.drawings.colors import contrast
from leagues.drawings.picture import GOLD
from leagues.drawings.trophy import Citation, draw_champion
from tests.leagues.scenes import Scene, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db

PUBLIC = {"visibility": "public"}


def champion(scene):
    return api_for(scene.organiser).get(f"/api/v1/seasons/{scene.season.pk}/champion/")


def page(scene, reader=None):
    return client_for(reader).get(f"/seasons/{scene.season.pk}/champion/").text


def picture(scene):
    return client_for(scene.organiser).get(f"/seasons/{scene.season.pk}/champion.png")


def test_a_round_robin_is_won_ahead_of_the_second_team():
    scene = Scene()
    scene.play_all()
    title = champion(scene).json()
    assert title["how"] == "Finished first of 4 teams, ahead of B."
    assert [player["name"] for player in title["players"]] == ["a1", "a2"]
    assert [title[key] for key in ("won", "lost", "games_won", "points")] == [3, 0, 3, 1500]
    assert {match["score"] for match in title["matches"]} == {"500–300"}


def test_playoffs_are_won_in_the_final_and_count_toward_the_record():
    scene = Scene("ABC", playoff_teams=2, playoff_best_of=3)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("B", "A")
    title = champion(scene).json()
    assert (title["how"], title["runner_up"]["name"]) == ("Beat A in the final, 2–0.", "A")
    assert [title[key] for key in ("won", "lost", "games_won", "games")] == [2, 1, 3, 4]


def test_a_final_won_by_forfeit_says_so():
    scene = Scene("AB", format="knockout")
    scene.rule("A", "B", "forfeit", winner="home")
    assert champion(scene).json()["how"] == "Beat B in the final, by forfeit."


def test_a_shared_link_still_opens_once_a_ruling_takes_the_title_away():
    scene = Scene("AB", league=PUBLIC)
    scene.win("A", "B")
    scene.rule("A", "B", "replay")
    assert "The title is still to be won." in page(scene)
    assert (champion(scene).status_code, picture(scene).status_code) == (404, 404)


def test_a_shared_title_names_those_who_share_it():
    scene = Scene("ABC", league=PUBLIC)
    for winner, loser in ("AB", "BC", "CA"):
        scene.win(winner, loser)
    assert "Tied for first: A, B and C." in page(scene)


def test_a_public_leagues_link_has_a_preview_of_the_champion_with_names_as_text():
    scene = Scene("AB", league=PUBLIC)
    scene.win("A", "B")
    actions.rename_team(scene.organiser, scene.team("A"), '"Aces" <b>')
    html = page(scene)
    assert 'og:title" content="&quot;Aces&quot; &lt;b&gt;, champion of Tuesday Spades: Spring"' in html
    assert f"/seasons/{scene.season.pk}/champion.png?v=" in html.partition('og:image"')[2].partition(">")[0]


def test_a_private_leagues_link_has_no_preview():
    scene = Scene("AB", league={"visibility": "private"})
    scene.win("A", "B")
    html = page(scene, user("a1"))
    assert "the link opens only for its members" in html
    assert "og:" not in html


def test_the_picture_follows_a_players_new_name():
    scene = Scene("AB")
    scene.win("A", "B")
    before = picture(scene).content
    assert Image.open(BytesIO(before)).size == (1200, 630)
    actions.rename_member(scene.organiser, scene.member("a1"), "Aunt Mae")
    assert picture(scene).content != before


@pytest.mark.parametrize("color", ["", GOLD, "#ffffff", "#7a1f3d"])
def test_the_trophy_shows_on_any_leagues_color(color):
    drawn = Image.open(BytesIO(draw_champion(Citation(color, "Elks", "Spring", "Aces", "", "", ""))))
    assert contrast("#" + bytes(drawn.getpixel((0, 0))).hex(), GOLD) >= 3
