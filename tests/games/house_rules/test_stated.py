import pytest

from games.common.clock import now_ms
from games.engine import Ruleset
from games.models import Lease
from tests.leagues.scenes import Scene
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db
RULES, SENTENCE = {"min_team_bid": 5}, "Partners must bid at least 5 between them."


def test_a_leagues_pages_state_its_rules():
    scene = Scene("AB", accounts=False, league={"rules": Ruleset.parse(RULES)})
    match, client = scene.season.matches.get(), client_for()
    pages = [each.get_absolute_url() for each in (scene.league, scene.season, match.round, match)]
    assert [path for path in [*pages, scene.league.invite_path] if SENTENCE not in client.get(path).text] == []


def test_a_games_rules_are_stated_at_its_table_and_before_a_seat_is_taken(ann, bob):
    seats = {"S": {"username": "ann"}, "N": None, "E": None, "W": None}
    game = api_for(ann).post("/api/v1/games/", {"rules": RULES, "seats": seats, "listed": True}).json()
    Lease.objects.create(game_id=game["id"], visitor=ann.pk, sockets=1, until_ms=now_ms() + 60_000)
    assert SENTENCE in client_for(bob).get("/play/").text
    assert SENTENCE in client_for(bob).get(f"/games/{game['id']}/").text
