import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.engine import Ruleset
from leagues.match_pads.access import pad_path
from tests.leagues.scenes import Scene, user
from tests.support.people import client_for

pytestmark = pytest.mark.django_db


def papers(response):
    return BeautifulSoup(response.text, "html.parser").select(".paper")


def round_path(scene):
    return reverse("sheets:round", args=[scene.season.pk, 1])


def test_a_blank_sheet_states_the_rules_chosen_with_the_differences_first(client):
    (paper,) = papers(client.get("/score-sheet/?rules-preset=standard&rules-target=300"))
    assert [tag.text for tag in paper.select("li strong")] == [paper.li.text] == ["The game is to 300 points."]


def test_bad_rules_for_a_blank_sheet_are_explained(client):
    assert "from 50 to 2000" in client.get("/score-sheet/?rules-preset=standard&rules-target=3").text


def test_a_matchs_sheet_has_its_teams_its_rules_and_its_pads_link():
    scene = Scene(["<i>A</i>", "B"], accounts=False, league={"rules": Ruleset.parse({"preset": "jokers"})})
    match = scene.season.matches.get()
    (paper,) = papers(client_for(scene.organiser).get(reverse("sheets:match", args=[match.pk])))
    assert [next(tag.stripped_strings) for tag in paper.select(".paper-teams .first")] == [
        match.home.name,
        match.away.name,
    ]
    assert [tag.text for tag in paper.select(".paper-bidder")] == [seat.name for seat in _by_side(match)]
    assert "Partners must bid at least 4 between them." in paper.text
    assert f"http://testserver{pad_path(match)}" in paper.text


def _by_side(match):
    return match.north, match.south, match.east, match.west


def test_a_round_prints_its_unplayed_matches_by_table():
    scene = Scene("ABCDEF", accounts=False, venue="in_person")
    second = scene.season.matches.get(round__number=1, table_number=2)
    scene.win(second.home.name, second.away.name)
    printed = papers(client_for(scene.organiser).get(round_path(scene)))
    assert [paper.select_one(".paper-table").text for paper in printed] == ["Table 1", "Table 3"]
    assert len({paper.img["src"] for paper in printed}) == 2


def test_a_larger_round_takes_no_more_queries():
    counts = []
    for teams in ("AB", "ABCDEFGH"):
        scene = Scene(teams, accounts=False, venue="in_person")
        organiser, path = client_for(scene.organiser), round_path(scene)
        with CaptureQueriesContext(connection) as queries:
            assert len(papers(organiser.get(path))) == len(teams) // 2
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_only_those_who_may_keep_a_pad_may_print_its_code():
    scene = Scene(venue="in_person")
    own, other = scene.season.matches.filter(round__number=1)
    paths = [reverse("sheets:match", args=[own.pk]), reverse("sheets:match", args=[other.pk]), round_path(scene)]
    for who, statuses in [(None, [302] * 3), (user(own.north.name), [200, 403, 403]), (scene.organiser, [200] * 3)]:
        assert [client_for(who).get(path).status_code for path in paths] == statuses
