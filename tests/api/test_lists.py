"""The lists of games, tokens and pads, and the number of queries of those that span seasons."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import actions as game_actions
from games.engine import Ruleset, Seat
from leagues import actions
from leagues.match_pads.actions import match_pad
from spades_site.accounts.actions import create_token
from tests.leagues.scenes import Scene, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def column(client, field, path, **query):
    return [row[field] for row in client.get(f"/api/v1/{path}", query).json()["results"]]


def test_my_games_include_those_of_my_matches_and_nobody_elses():
    scene = Scene("AB", league={"visibility": "private"})
    hosted, casual = actions.match_game(user("a1"), scene.match("A", "B")).pk, game_actions.play_now(user("a1")).pk
    mine = api_for(user("a1"))
    assert column(mine, "id", "games/", ordering="created_at") == [hosted, casual]
    assert column(mine, "id", "games/", hosted=True) == [hosted]
    assert column(mine, "id", "games/", player="B1", status="waiting") == [hosted]
    assert column(api_for(user("otto")), "id", "games/") == column(api_for(), "id", "games/") == []


def test_tokens_and_pads_filter_and_order(ann, bob):
    for owner, name, read_only in ((ann, "b", True), (ann, "a", True), (ann, "c", False), (bob, "d", True)):
        create_token(owner, name, read_only)
    assert column(client_for(ann), "name", "tokens/", read_only=True, ordering="-name") == ["b", "a"]
    pad = match_pad(match := Scene("AB").match("A", "B"))
    assert [column(api_for(), "id", f"matches/{match.pk}/pads/", game=game) for game in (1, 2)] == [[pad.id], []]


def test_lists_take_as_many_queries_for_many_rows_as_for_few():
    scene = Scene("AB")
    match, league, client = scene.match("A", "B"), f"leagues/{scene.league.slug}", client_for(scene.organiser)
    scene.open_season(name="Seeking")
    seeking = scene.season
    paths = ["games/", "tokens/", "leagues/", "me/matches/", "me/tasks/", "me/notices/", "players/olga/"]
    paths += [f"{league}/seasons/", f"{league}/decisions/", f"seasons/{seeking.pk}/partners/"]
    paths += [f"matches/{match.pk}/substitutes/"]

    def grow(name):
        game_actions.play_now(scene.organiser)
        create_token(scene.organiser, name)
        actions.seek_partner(scene.join(name).user, seeking, "")
        scene.open_season(name=name)
        other = Scene("A", start=False, league={"name": name})
        actions.enter_team(user("olga"), other.season, "O", [actions.Entrant(name=each) for each in ("olga", name)])
        actions.start_season(user("olga"), other.season)
        other.win("A", "O", by="a1")

    def queries(path):
        cache.clear()
        with CaptureQueriesContext(connection) as made:
            assert client.get(f"/api/v1/{path}").status_code == 200
        return len(made)

    grow("one")
    few = {path: queries(path) for path in paths}
    grow("two")
    grow("three")
    assert {path: queries(path) for path in paths} == few


def test_the_list_of_games_has_each_listed_or_own_game_once(ann, bob):
    seats = {Seat.S: game_actions.Player(ann)}
    listed, own = (game_actions.create_casual_game(ann, Ruleset(), seats, listed=each).pk for each in (True, False))
    assert column(api_for(ann), "id", "games/", ordering="created_at") == [listed, own]
    assert column(api_for(bob), "id", "games/") == column(api_for(), "id", "games/") == [listed]
