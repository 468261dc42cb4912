"""A league's members see which of them are online, and nobody else does."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.common.clock import now_ms
from games.models import Lease
from leagues import actions
from leagues.queries.online import online_members
from tests.leagues.scenes import Scene, user
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def scene():
    return Scene("AB", league={"visibility": "public"})


def online(scene):
    answer = api_for(scene.organiser).get(f"/api/v1/leagues/{scene.league.slug}/online/")
    return [member["name"] for member in answer.json()["results"]]


def visit(name, **headers):
    client = client_for(user(name))
    client.get("/play/", headers=headers)
    return client


def test_opening_any_page_counts_for_five_minutes(scene):
    visit("a1")
    visit("stranger")
    assert online(scene) == ["a1"]
    with time_machine.travel(timezone.now() + timedelta(minutes=5, seconds=1)):
        assert online(scene) == []


def test_playing_or_watching_counts_while_the_table_is_open(scene):
    for name, sign, lasts in (("a1", 1, 9000), ("a2", -1, 9000), ("b1", 1, -1)):
        Lease.objects.create(
            game_id="g", visitor=sign * user(name).pk, server="s", sockets=1, until_ms=now_ms() + lasts
        )
    assert online(scene) == ["a1", "a2"]


def test_a_program_a_forgotten_tab_and_someone_who_signed_out_are_not_online(scene):
    api_for(user("a1")).get("/api/v1/games/")
    visit("a2", **{"HX-Request": "true"})
    visit("b1").post("/accounts/logout/")
    assert online(scene) == []


def test_members_see_it_on_the_overview_and_among_the_players(scene):
    visit("a1")
    assert Page.open(user("b1"), scene.league).texts("#online a") == ["a1"]
    assert Page.open(user("b1"), scene.league, "players/").texts("th:has(.success) a") == ["a1"]


@pytest.mark.parametrize("reader", [None, "stranger"])
@pytest.mark.parametrize("then", ["", "players/"])
def test_a_public_league_tells_no_outsider(scene, reader, then):
    visit("a1")
    assert "Online" not in Page.open(reader and user(reader), scene.league, then).text


def test_someone_who_leaves_the_league_is_at_once_not_shown(scene):
    scene.join("cy")
    visit("cy")
    assert online(scene) == ["cy"]
    actions.leave_league(user("cy"), scene.league)
    assert online(scene) == []


def test_readers_share_one_count(scene, django_assert_num_queries):
    first, second = scene.member("a1"), scene.member("a2")
    list(online_members(first))
    with django_assert_num_queries(0):
        list(online_members(second))
