import pytest
from django.core import mail
from django.test import Client

from leagues import actions
from spades_site.accounts.models import User
from tests.browser.table_scenes import casual_game
from tests.leagues.scenes import Scene
from tests.spades_site.accounts.test_guests import SIGN_UP, names
from tests.support.pages import Page
from tests.support.people import client_for, make_guest

pytestmark = pytest.mark.django_db


def rename(user, name):
    return client_for(user).post("/api/v1/account/", {"name": name}, "application/json")


def test_signing_up_takes_a_name_with_spaces():
    page = Page.open(None, "/accounts/signup/").press("Create my account", name=" Aunt  Mae ", **SIGN_UP)
    assert page.texts(".account-name") == ["Aunt Mae"]


def test_a_sign_up_with_a_name_that_cannot_be_shown_makes_nobody(client):
    form = client.post("/accounts/signup/", SIGN_UP | {"name": "a\x07"}).context["form"]
    assert (list(form.errors), User.objects.count()) == (["name"], 0)


def test_a_guest_is_offered_their_name_at_sign_up_and_can_change_it():
    game = casual_game(mae := make_guest("Aunt Mae"))
    page = Page.open(mae, "/accounts/signup/")
    assert page.soup.select_one("[name=name]")["value"] == "Aunt Mae"
    page.press("Create my account", name="Mae Lee", **SIGN_UP)
    assert names(game) == ["Mae Lee"]


def test_a_new_name_shows_as_text_at_tables_in_leagues_and_in_exports():
    scene, name = Scene("AB"), "Al <b>Lee</b>"
    game = casual_game(player := scene.member("a1").user)
    page = Page.open(player, "/accounts/profile/").press("Save", name="Al  <b>Lee</b>")
    assert page.texts(".account-name") == [name]
    assert names(game) == [name]
    assert name in Page.open(player, f"/leagues/{scene.league.slug}/players/").text
    assert Page.open(player, "/players/a1/").texts("h1") == [name]
    assert page.client.get("/api/v1/players/a1/").json()["name"] == name
    assert name in page.client.get(f"/api/v1/seasons/{scene.season.pk}/export/teams.csv").text
    assert page.client.get("/accounts/data/").json()["account"]["display_name"] == name


def test_a_league_keeps_a_name_that_was_chosen_for_it_and_the_profile_says_so():
    scene = Scene("AB")
    member = actions.rename_member(scene.organiser, scene.member("a1"), "Ace")
    rename(member.user, "Al Lee")
    assert f"{scene.league} lists you as Ace" in Page.open(member.user, "/accounts/profile/").text


def test_a_name_that_a_league_already_has_is_not_taken_there_until_it_is_free():
    member = Scene("AB").member("a1")
    listed = []
    for name in ("B1", "Al Lee", "A. Lee"):
        assert rename(member.user, name).json()["name"] == name
        member.refresh_from_db()
        listed.append(member.name)
    assert listed == ["a1", "Al Lee", "A. Lee"]


def test_a_league_that_someone_has_left_hears_of_no_new_name(ann):
    league = Scene("AB").league
    actions.join_league(ann, league, league.invite)
    actions.leave_league(ann, league)
    rename(ann, "Ann Lee")
    assert league.members.get(user=ann).name == "ann"


def test_a_reset_mail_greets_by_name_and_gives_the_username(ann, settings):
    settings.MAIL_SERVER_SET = True
    rename(ann, "Ann O’Lee & Co")
    Client().post("/accounts/password/reset/", {"email": ann.email})
    assert mail.outbox[0].body.startswith("Hello Ann O’Lee & Co,")
    assert "Your username is ann." in mail.outbox[0].body


def test_an_empty_display_name_is_the_username_and_a_guest_cannot_have_one(ann):
    assert [rename(ann, name).json()["name"] for name in ("Ann Lee", "")] == ["Ann Lee", "ann"]
    assert rename(make_guest("Mae"), "").status_code == 400


def test_a_league_offers_the_display_name_unless_a_member_has_it(ann, bob):
    league = Scene("AB").league
    User.objects.filter(pk__in=[ann.pk, bob.pk]).update(display_name="Pat Lee")
    Page.open(ann, f"/invite/{league.invite}/").press("Join this league")
    page = Page.open(bob, f"/invite/{league.invite}/")
    assert page.soup.select_one("[name=name]")["value"] == "bob"
    assert "Another member is called pat lee." in page.press("Join this league", name="pat lee").text
    page.press("Join this league", name="Pat B. Lee")
    assert [league.members.get(user=user).name for user in (ann, bob)] == ["Pat Lee", "Pat B. Lee"]
