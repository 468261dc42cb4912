import re
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from spades_site.accounts.models import User
from tests.support.people import PASSWORD, client_for, make_user

pytestmark = pytest.mark.django_db
NEW_PASSWORD = "nil and a half"


def sign_up(client, username, email=None, password=PASSWORD):
    fields = {"username": username, "email": email or f"{username}@example.org"}
    return client.post("/accounts/signup/", fields | {"password1": password, "password2": password})


def signs_in(login, password=PASSWORD):
    return Client().post("/accounts/login/", {"login": login, "password": password}).status_code == 302


def use_reset_link(link):
    client = Client()
    form = client.get(link)
    passwords = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    return form.status_code == 302 and client.post(form.url, passwords).status_code == 302


@pytest.mark.parametrize(("cookie", "zone"), [("America%2FChicago", "America/Chicago"), ("../etc", "")])
def test_signing_up_signs_in_and_takes_the_browsers_zone(client, cookie, zone):
    client.cookies["tz"] = cookie
    assert sign_up(client, "Zoë", "zoe@example.org").url == "/"
    assert "Hello, Zoë" in client.get("/").text
    assert User.objects.get().time_zone == zone


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (("ANN", "other@example.org"), "already exists"),
        (("cy", "ANN@example.com"), "already registered"),
        (("cy young", "cy@example.org"), "no spaces"),
        (("bob@example.com", "cy@example.org"), "letters and digits"),
        (("c" * 61, "cy@example.org"), "at most 60"),
        (("cy", "cy@example.org", "password"), "too common"),
    ],
)
def test_a_bad_sign_up_names_the_cause_and_keeps_what_was_typed(client, ann, fields, cause):
    page = sign_up(client, *fields).text
    assert (cause in page, f'value="{fields[0]}"' in page, User.objects.count()) == (True, True, 1)


@pytest.mark.parametrize("login", ["ann", "ANN", "Ann@Example.com", " ann "])
def test_sign_in_is_by_username_or_email(ann, login):
    assert (signs_in(login), signs_in(login, "wrong")) == (True, False)


@time_machine.travel(timezone.now(), tick=False)
def test_guessing_locks_one_account_but_not_the_hall_it_came_from(ann):
    assert not any(signs_in("ann", f"guess {n}") for n in range(5))
    assert not signs_in("ann")
    assert all(sign_up(Client(), f"player{n}").status_code == 302 for n in range(100))
    assert all(signs_in(f"player{n}") for n in range(100))


@time_machine.travel(timezone.now(), tick=False)
def test_sign_ups_from_one_address_have_a_limit():
    assert [sign_up(Client(), "no spaces").status_code for _ in range(121)] == [200] * 120 + [429]


def test_the_admin_signs_in_through_the_sites_own_form(client):
    assert client.get("/admin/", follow=True).redirect_chain[-1][0].startswith("/accounts/login/")


def test_changing_the_password_signs_out_other_browsers(ann):
    here, there = client_for(ann), client_for(ann)
    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert here.post("/accounts/password/change/", fields).status_code == 302
    assert [each.get("/accounts/profile/").status_code for each in (here, there)] == [200, 302]
    assert (signs_in("ann"), signs_in("ann", NEW_PASSWORD)) == (False, True)


def test_a_reset_link_is_mailed_and_works_once(client, ann, settings, mailoutbox):
    settings.MAIL_SERVER_SET = True
    answers = [client.post("/accounts/password/reset/", {"email": to}) for to in (ann.email, "nobody@example.org")]
    assert answers[0].url == answers[1].url
    (mail,) = mailoutbox
    link = re.search(r"http://testserver/\S+", mail.body)[0]
    assert (use_reset_link(link), signs_in("ann", NEW_PASSWORD), use_reset_link(link)) == (True, True, False)


def test_with_no_mail_server_the_page_says_so_and_the_operator_makes_the_link(client, ann):
    assert "no mail server" in client.get("/accounts/password/reset/").text
    call_command("reset_link", "ANN", stdout=(printed := StringIO()))
    assert (use_reset_link(printed.getvalue().strip()), signs_in("ann", NEW_PASSWORD)) == (True, True)
    with pytest.raises(CommandError, match="No account has the username or email address 'cy'"):
        call_command("reset_link", "cy")


def test_the_admin_makes_a_reset_link_too(ann):
    operator = client_for(make_user("root", is_staff=True, is_superuser=True))
    chosen = {"action": "make_reset_links", "_selected_action": [ann.pk]}
    page = operator.post("/admin/accounts/user/", chosen, follow=True).text
    assert use_reset_link(re.search(r"http://testserver/accounts/[\w/-]+", page)[0])


def test_five_wrong_passwords_lock_the_account_whatever_host_or_name_they_came_with(ann, bob):
    for port, login in enumerate(["ann", "ANN", "ann@example.com", "Ann@Example.com", "ann"], 8000):
        Client().post("/accounts/login/", {"login": login, "password": "guess"}, headers={"Host": f"localhost:{port}"})
    assert [signs_in(login) for login in ("ann", "ann@example.com", "bob")] == [False, False, True]


def test_a_password_reset_lifts_the_lock(client):
    sign_up(client, "ann")
    assert not any(signs_in("ann", "guess") for _ in range(5))
    call_command("reset_link", "ann", stdout=(printed := StringIO()))
    assert (use_reset_link(printed.getvalue().strip()), signs_in("ann", NEW_PASSWORD)) == (True, True)
