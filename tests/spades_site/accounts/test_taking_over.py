"""Whoever once had an account, or has its open browser, cannot keep it from its owner."""

import pytest
from django.contrib.auth import get_user_model

from leagues.actions import subscription_of
from spades_site.accounts.actions import reset_link
from tests.support.pages import Page
from tests.support.people import PASSWORD, api_for, client_for, make_user

pytestmark = pytest.mark.django_db
NEW = "another long password"


def reset_by_link(user):
    page = Page.open(None, reset_link(user))
    page.press("Change Password", password1=NEW, password2=NEW)


def reset_in_the_admin(user):
    operator = client_for(make_user("operator", is_staff=True, is_superuser=True))
    operator.post(f"/admin/accounts/user/{user.pk}/password/", {"password1": NEW, "password2": NEW})


@pytest.mark.parametrize("reset", [reset_by_link, reset_in_the_admin])
def test_a_password_reset_ends_tokens_and_the_calendars_link(ann, reset):
    program, calendar = api_for(ann), subscription_of(ann).calendar_path
    reset(ann)
    assert program.get("/api/v1/account/").status_code == 401
    assert client_for().get(calendar).status_code == 404


def email_of(user):
    return get_user_model().objects.get(pk=user.pk).email


def test_changing_the_email_asks_for_the_password_and_tells_the_old_address(ann, mailoutbox):
    asked = Page.open(ann, "/accounts/profile/").press("Save", email="new@example.com")
    assert (asked.path, email_of(ann)) == ("/accounts/reauthenticate/", "ann@example.com")
    assert "Your profile is saved" in asked.press("Confirm", password=PASSWORD).text
    (mail,) = mailoutbox
    assert (mail.to, "changed to new@example.com" in mail.body) == (["ann@example.com"], True)


def test_changing_the_time_zone_does_not(ann):
    assert "Your profile is saved" in Page.open(ann, "/accounts/profile/").press("Save", time_zone="UTC").text


@pytest.mark.parametrize(("proof", "status"), [({}, 403), ({"password": "wrong"}, 400), ({"password": PASSWORD}, 200)])
def test_the_api_asks_the_same(ann, proof, status):
    body = {"email": "new@example.com", **proof}
    assert client_for(ann).post("/api/v1/account/", body, content_type="application/json").status_code == status
    assert (email_of(ann) == "new@example.com") is (status == 200)


def test_a_username_cannot_copy_another_by_way_of_an_invisible_letter(ann):
    fields = {"username": "ann\u3164", "email": "x@example.com", "password1": PASSWORD, "password2": PASSWORD}
    assert "Remove the invisible character" in Page.open(None, "/accounts/signup/").press("Create", **fields).text


def test_reloading_after_making_a_token_makes_no_other_and_does_not_show_it_again(ann):
    made = Page.open(ann, "/accounts/profile/").press("Make a token", name="Mine")
    assert made.soup.select_one("input[readonly]")["value"].startswith("spl_")
    assert "spl_" not in made.client.get(made.path).text
    assert ann.tokens.count() == 1
