from datetime import timedelta

import pytest
from django.utils import timezone

from games import actions, due
from games.common.clock import now_ms
from games.models import Game, Lease
from tests.support.people import api_for, client_for, make_user
from tests.support.played import careless_game

pytestmark = pytest.mark.django_db
GAMES = "/api/v1/games/"


def create(user, **body):
    return api_for(user).post(GAMES, body)


def act(user, game, what, **body):
    return api_for(user).post(f"{GAMES}{game}/{what}/", body)


def names(game):
    return {seat: place and (place["bot"] or place["username"]) for seat, place in game["seats"].items()}


def test_play_now_is_one_click_to_three_strong_bots_and_no_clock(ann):
    game = api_for(ann).get("/api/v1" + client_for(ann).post("/play/now/").url).json()
    assert (names(game), game["turn_seconds"]) == ({"N": "strong", "E": "strong", "S": "ann", "W": "strong"}, None)
    assert client_for().post("/play/now/").url.startswith("/accounts/login/")


def test_friends_take_and_change_seats_and_bots_fill_the_rest(ann, bob):
    made = create(ann).json()
    game, cy = made["id"], make_user("cy")
    assert (made["turn_seconds"], made["status"]) == (30, "waiting")
    assert act(bob, game, "seats", seat="S").json() == {"seat": ["South is taken."]}
    assert act(bob, game, "bots").status_code == 403
    assert [act(bob, game, "seats", seat=seat).status_code for seat in "EN"] == [201, 201]
    act(cy, game, "seats", seat="W")
    act(cy, game, "leave")
    assert names(act(bob, game, "bots", level="easy").json()) == {"N": "bob", "E": "easy", "S": "ann", "W": "easy"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": {"S": {"username": "ann"}, "N": {"username": "ANN"}}}, "only one seat"),
        ({"seats": {"S": {"username": "cy"}}}, "Nobody is called cy."),
        ({"seats": {"South": None}}, "The seats are N, E, S and W."),
        ({"seats": {"S": {"bot": "genius"}}}, "not a valid choice"),
        ({"turn_seconds": 4}, "greater than or equal to 5"),
        ({"rules": {"target": "high"}}, "target"),
    ],
)
def test_a_bad_game_names_the_cause_and_is_not_made(ann, body, cause):
    answer = create(ann, **body)
    assert (answer.status_code, cause in answer.text, Game.objects.exists()) == (400, True, False)


def test_the_eleventh_unfinished_game_is_refused_until_one_is_called_off(ann, bob):
    games = [create(ann, seats={"S": {"username": "bob"}}).json()["id"] for _ in range(10)]
    assert "10 unfinished casual games" in client_for(ann).post("/play/now/", follow=True).text
    assert create(bob).status_code == 201
    assert [act(who, games[0], "close").status_code for who in (bob, ann)] == [403, 200]
    assert create(ann).status_code == 201


def test_a_rematch_has_the_same_seats_and_rules_and_is_made_once(ann, bob):
    game = careless_game(ann)
    first, second = (act(ann, game.pk, "rematch").json() for _ in range(2))
    assert (first["id"], first["rules"], names(first)["S"]) == (second["id"], game.rules, "ann")
    assert first["commitment"] != game.commitment
    assert act(bob, game.pk, "rematch").status_code == 403
    assert "Finish this game first." in act(ann, first["id"], "rematch").text


def test_the_lobby_offers_listed_tables_at_which_someone_is_waiting(ann, bob):
    listed, by_link, deserted = (create(ann, listed=shown).json()["id"] for shown in (True, False, True))
    for game in (listed, by_link):
        Lease.objects.create(game_id=game, visitor=ann.pk, server="one", sockets=1, until_ms=now_ms() + 60_000)
    lobby = client_for(bob).get("/play/").text
    assert [game in lobby for game in (listed, by_link, deserted)] == [True, False, False]
    assert {game["id"] for game in api_for(bob).get(GAMES).json()["results"]} == {listed, deserted}


def test_an_abandoned_game_expires_after_a_day(ann):
    game = actions.play_now(ann)
    for hours, ended_by in ((23, ""), (25, "expired")):
        due.tick(timezone.now() + timedelta(hours=hours))
        game.refresh_from_db()
        assert game.ended_by == ended_by
