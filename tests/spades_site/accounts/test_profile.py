import re

import pytest
from django.test import Client

from games.actions import play_out
from games.engine import Ruleset
from games.models import ChatLine
from leagues.actions import match_game
from spades_site.accounts.models import Token, User
from tests.leagues.scenes import Scene, user
from tests.support.people import PASSWORD, api_for, client_for, token_for

pytestmark = pytest.mark.django_db


def whoami(secret):
    return Client().get("/api/v1/account/", headers={"Authorization": f"Bearer {secret}"})


def test_the_profile_sets_the_zone_and_an_address_that_is_free(ann, bob):
    client = Client()
    client.post("/accounts/login/", {"login": "ann", "password": PASSWORD})
    refused = client.post("/accounts/profile/", {"email": "BOB@example.com", "time_zone": "Asia/Tokyo"})
    assert "Another account uses this address." in refused.text
    client.post("/accounts/profile/", {"email": "lee@example.org", "time_zone": "Asia/Tokyo"})
    ann.refresh_from_db()
    assert (ann.email, ann.time_zone) == ("lee@example.org", "Asia/Tokyo")
    logins = [{"login": login, "password": PASSWORD} for login in ("ann@example.com", "lee@example.org")]
    assert [Client().post("/accounts/login/", login).status_code for login in logins] == [200, 302]


def test_a_token_is_shown_once_stored_hashed_and_revoked_by_its_owner_alone(ann, bob):
    client = client_for(ann)
    secret = re.search(r"spl_[\w-]+", client.post("/accounts/tokens/", {"name": "<b>bot"}, follow=True).text)[0]
    profile = client.get("/accounts/profile/").text
    assert "&lt;b&gt;bot" in profile
    assert secret not in profile + str(Token.objects.values()[0])
    revoke = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    assert (client_for(bob).post(revoke).status_code, whoami(secret).json()["username"]) == (404, "ann")
    assert (client.post(revoke).status_code, whoami(secret).status_code) == (302, 401)


def test_a_leaked_token_cannot_take_the_account(ann):
    api = api_for(ann)
    assert api.post("/api/v1/tokens/", {"name": "another"}).status_code == 403
    assert api.post("/api/v1/account/", {"email": "thief@example.org"}).status_code == 403
    assert api.post("/api/v1/account/delete/", {"password": "guess"}).status_code == 400
    assert api.post("/api/v1/account/", {"time_zone": "Europe/Paris"}).json()["time_zone"] == "Europe/Paris"
    assert api_for(ann, read_only=True).post("/api/v1/account/", {"time_zone": ""}).status_code == 403


@pytest.fixture
def played():
    scene = Scene("AB", league={"rules": Ruleset.parse({"max_hands": 1})})
    scene.game = match_game(scene.organiser, scene.match("A", "B"))
    play_out(scene.game)
    for name in ("a1", "b1"):
        ChatLine.objects.create(game=scene.game, user=user(name), name=name, text=f"Said by {name}")
    return scene


def test_the_download_holds_a_users_own_data_and_no_secret(played):
    secret = token_for(a1 := user("a1"))
    answer = client_for(a1).get("/accounts/data/")
    data = answer.json()
    assert (data["account"]["email"], data["play"]["games"][0]["game"]) == (a1.email, played.game.pk)
    assert [line["text"] for line in data["play"]["chat"]] == ["Said by a1"]
    assert played.league.name in answer.text
    assert not [each for each in (a1.password, Token.digest_of(secret), "b1@example.com") if each in answer.text]
    assert api_for(a1).get("/api/v1/account/data/").json()["play"]["games"][0]["game"] == played.game.pk


def test_deleting_an_account_keeps_its_results_and_removes_its_name(played):
    User.objects.filter(username="a1").update(username="zebulon")
    played.league.members.filter(name="a1").update(name="zebulon")
    played.game.places.filter(name="a1").update(name="zebulon")
    standings = f"/api/v1/seasons/{played.season.pk}/standings/"
    before, client = Client().get(standings).json(), client_for(User.objects.get(username="zebulon"))
    assert "That is not your password." in client.post("/accounts/delete/", {"password": "wrong"}).text
    assert "Your account is deleted." in client.post("/accounts/delete/", {"password": PASSWORD}, follow=True).text

    assert Client().get(standings).json() == before
    assert list(ChatLine.objects.values_list("name", flat=True)) == ["b1"]
    league, game = played.league.get_absolute_url(), played.game.get_absolute_url()
    team, match = played.team("A").get_absolute_url(), played.match("A", "B").get_absolute_url()
    for path in (f"{league}players/", team, match, f"/api/v1{game}", f"{game}replay/"):
        page = client_for(played.organiser).get(path)
        assert (page.status_code, "zebulon" in page.text) == (200, False), path
