"""Every screen leads somewhere."""

import pytest

from leagues import actions
from leagues.actions import Entrant
from leagues.models import League
from tests.leagues.scenes import Scene, user
from tests.support.pages import Page
from tests.support.people import PASSWORD, client_for

pytestmark = pytest.mark.django_db


def sign_in(page, name):
    return page.press("Sign in", login=name, password=PASSWORD)


def test_a_link_into_a_private_league_leads_through_sign_in_to_its_page():
    match = Scene("AB", league={"visibility": "private"}).match("A", "B")
    assert sign_in(Page.open(None, match), "a1").path == match.get_absolute_url()


def test_and_a_league_that_does_not_exist_looks_just_the_same():
    Scene("", start=False, league={"visibility": "private"})
    real, made_up = (Page.open(None, f"/leagues/{slug}/") for slug in ("tuesday-spades", "no-such-league"))
    assert (real.status, real.path, real.text) == (made_up.status, made_up.path, made_up.text)


def test_a_button_pressed_after_the_session_has_ended_leads_back_to_its_page():
    match = Scene("AB").win("A", "B", by="a1")
    page = Page.open(user("b1"), match)
    page.client.logout()
    asked = page.press("Confirm this result")
    assert "You were signed out, so that was not done" in asked.text
    assert "You have confirmed it" in sign_in(asked, "b1").press("Confirm this result").text


def test_a_buttons_address_opened_as_a_page_says_what_it_is(ann):
    answer = client_for(ann).get("/play/now/")
    assert (answer.status_code, "That address belongs to a button" in answer.text) == (405, True)


def test_claiming_a_plain_name_ends_an_invitation_in_the_same_season():
    scene = Scene("P", accounts=False, start=False)
    players = [Entrant(member=scene.join(name).pk) for name in ("ann", "bob")]
    page = Page.open(user("bob"), actions.enter_team(user("ann"), scene.season, "Asked", players))
    actions.claim_by_link(user("bob"), scene.member("p1").claim_token)
    assert "It may have been removed" in page.press("Accept").text
    assert [team.name for team in scene.season.teams.all()] == ["P"]


def test_such_an_invitation_that_is_already_stored_is_refused_with_the_cause():
    scene = Scene("P", accounts=False, start=False)
    players = [Entrant(member=scene.join(name).pk) for name in ("ann", "bob")]
    team = actions.enter_team(user("ann"), scene.season, "Asked", players)
    scene.member("p1").places.update(member=scene.member("bob"))
    assert "bob already plays for P" in Page.open(user("bob"), team).press("Accept").text


def test_a_team_can_be_renamed_after_its_season():
    scene = Scene("AB")
    scene.play_all()
    assert "Rename" in Page.open(user("a1"), scene.team("A")).texts("main a")
    Page.open(user("a1"), scene.team("A"), "rename/").press("Save", name="Aces")
    assert scene.season.champion.name == "Aces"


def test_emptying_the_nil_value_plays_without_nil(ann):
    Page.open(ann, "/leagues/new/").press("Create the league", name="No nil", **{"rules-nil_value": ""})
    rules = League.objects.get().ruleset
    assert (rules.nil_value, rules.blind_nil) == (None, "never")


def test_a_refused_form_says_so_at_the_top(ann):
    refused = Page.open(ann, "/leagues/new/").press("Create the league", name="Low", **{"rules-target": "5"})
    assert refused.text.startswith("That did not go through.")
