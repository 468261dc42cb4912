"""A name or an address is the same in any case, on either database."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from spades_site.accounts.actions import update_profile
from spades_site.accounts.models import User
from tests.spades_site.accounts.test_signing_in import sign_up, signs_in
from tests.support.people import PASSWORD, api_for, client_for, make_user
from tests.support.server import ROOT, manage
from tests.support.services import Postgres


@pytest.fixture
def emile(db):
    return User.objects.create_user("Émile", "Emile@École.example", PASSWORD)


@pytest.fixture
def operator(db):
    return client_for(make_user("root", is_staff=True, is_superuser=True))


@pytest.mark.parametrize(
    ("name", "address", "cause"),
    [
        ("émile", "other@example.org", "already exists"),
        ("Éｍｉｌｅ", "other@example.org", "already exists"),
        ("other", "emile@école.example", "already registered"),
    ],
)
def test_nobody_signs_up_with_a_name_or_address_that_is_taken_in_another_case(client, emile, name, address, cause):
    assert cause in sign_up(client, name, address).text


def test_an_accent_makes_another_name(client, emile):
    assert sign_up(client, "Emile").status_code == 302


def test_the_database_itself_refuses_a_namesake(emile):
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username="émile")])


@pytest.mark.parametrize("login", ["Émile", "émile", "ÉMILE", "EMILE@ÉCOLE.example"])
def test_sign_in_is_in_any_case(emile, login):
    assert signs_in(login)


def test_the_api_finds_a_player_in_any_case(emile):
    api = api_for(emile)
    made = api.post("/api/v1/games/", {"seats": {"S": {"username": "éMILE"}}})
    assert made.json()["seats"]["S"]["username"] == "Émile"
    assert len(api.get("/api/v1/games/", {"player": "éMILE"}).json()["results"]) == 1
    assert api.get("/api/v1/games/", {"player": "emile"}).json()["results"] == []


def test_a_renamed_account_is_found_by_its_new_name(emile):
    emile.username = "Zoë"
    emile.save(update_fields=["username"])
    assert [User.objects.find(name) for name in ("ZOË", "Émile")] == [emile, None]


def test_the_admin_searches_in_any_case(emile, operator):
    assert list(operator.get("/admin/accounts/user/", {"q": "ÉMI"}).context["cl"].result_list) == [emile]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"username": "émile", "email": "new@example.org"}, "already exists"),
        ({"username": "new", "email": "EMILE@ÉCOLE.example"}, "Another account"),
    ],
)
def test_an_operator_cannot_make_a_pair_either(emile, ann, operator, fields, cause):
    assert cause in operator.post(f"/admin/accounts/user/{ann.pk}/change/", fields).text
    with pytest.raises(CommandError, match=cause):
        call_command("createsuperuser", interactive=False, **fields)


def test_the_later_of_an_old_pair_can_still_save_their_profile(emile):
    later = User.objects.create(username="émile", namesake_spelling="émile", email="emile@École.example")
    update_profile(later, later.email, "America/Chicago")
    later.save()
    assert User.objects.get(username__iexact="émile").time_zone == "America/Chicago"


SIGN_IN_EACH = """
from django.contrib.auth import authenticate, get_user_model, hashers
hashers.PBKDF2PasswordHasher.iterations = 1
for user in get_user_model().objects.all():
    user.set_password(f"password {user.pk}")
    user.save()
for pk, login in LOGINS:
    print(user := authenticate(username=login, password=f"password {pk}"), user and user.email)
"""


@pytest.mark.parametrize("onto_postgresql", [False, True], ids=["migrated in place", "restored onto PostgreSQL"])
def test_pairs_from_the_first_release_keep_their_names_addresses_and_ways_to_sign_in(onto_postgresql, tmp_path):
    old = shutil.copyfile(ROOT / "tests/releases/0.1.0/leagues.sqlite3", tmp_path / "spades.sqlite3")
    people = [("Émile", "e@École.example", 1), ("émile", "e@école.example", 2), ("ÉMILÉ", "Cy@Example.org", 3)]
    with closing(sqlite3.connect(old)) as file, file:
        file.executemany("UPDATE accounts_user SET username = ?, email = ? WHERE id = ?", people)
    logins = [(1, "Émile"), (1, "ÉMILE"), (2, "émile"), (2, "éMILE"), (2, "e@école.example"), (3, "cy@example.org")]

    def upgrade_and_sign_in(*upgrade, **database):
        assert (upgraded := manage(tmp_path, *upgrade, **database)).returncode == 0, upgraded.stderr
        script = SIGN_IN_EACH.replace("LOGINS", repr(logins))
        return manage(tmp_path, "shell", "--no-imports", "-c", script, **database).stdout.splitlines()

    if onto_postgresql:
        with Postgres() as postgres:
            found = upgrade_and_sign_in("restore", old, DATABASE_URL=postgres.new_database())
    else:
        found = upgrade_and_sign_in("migrate")
    assert found == ["Émile e@École.example"] * 2 + ["émile e@école.example"] * 3 + ["ÉMILÉ cy@example.org"]
