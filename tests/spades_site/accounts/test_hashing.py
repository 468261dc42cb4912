import os
import sys
from contextlib import contextmanager
from threading import Event

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client

from spades_site import settings as site_settings
from spades_site.accounts import hashing
from spades_site.accounts.hashing import BusyError, FairQueue, QueuedHasher
from spades_site.accounts.models import User
from tests.spades_site.accounts.test_signing_in import sign_up, signs_in
from tests.support.people import PASSWORD, client_for, make_user


@contextmanager
def held_up(queue):
    started, release = Event(), Event()
    queue.submit("first", lambda: (started.set(), release.wait(60)))
    started.wait(60)
    try:
        yield queue
    finally:
        release.set()


@pytest.fixture
def queue(settings, monkeypatch, transactional_db):
    """The site's own hasher, with room for one to wait."""
    settings.PASSWORD_HASHERS = site_settings.PASSWORD_HASHERS
    monkeypatch.setattr(QueuedHasher, "iterations", 1)
    monkeypatch.setattr(hashing, "queue", queue := FairQueue(1, 1))
    return queue


@contextmanager
def full(queue):
    with held_up(queue):
        last = queue.submit("127.0.0.1", str)
        yield
    last.result(60)


def test_the_hash_is_djangos_own_at_its_own_strength():
    assert QueuedHasher().encode(PASSWORD, "salt") == PBKDF2PasswordHasher().encode(PASSWORD, "salt")


def test_a_newcomer_waits_for_one_turn_of_a_crowded_address():
    order = []
    with held_up(FairQueue(1, 80)) as queue:
        turns = [queue.submit(name, lambda name=name: order.append(name)) for name in ["hall"] * 80 + ["home"]]
        assert order == []
    for turn in turns:
        turn.result(60)
    assert order[:3] == ["hall", "home", "hall"]


def test_an_address_whose_line_is_full_is_refused_and_no_other_is():
    with held_up(FairQueue(1, 4)) as queue:
        for _ in range(4):
            queue.submit("hall", str)
        with pytest.raises(BusyError):
            queue.submit("hall", str)
        other = queue.submit("home", lambda: "hashed")
    assert other.result(60) == "hashed"


def test_many_addresses_cannot_make_the_queue_endless():
    with held_up(FairQueue(1, 4)) as queue:
        for address in "abcd":
            queue.submit(address, str)
        with pytest.raises(BusyError):
            queue.submit("e", str)


def test_only_the_hashing_thread_has_a_lower_priority():
    before = os.nice(0)
    lowered = min(before + hashing.NICENESS, 19) if sys.platform == "linux" else before
    assert (FairQueue(1, 1).submit("home", lambda: os.nice(0)).result(60), os.nice(0)) == (lowered, before)


def test_a_refused_sign_in_says_why_and_is_not_counted_as_a_wrong_password(queue):
    make_user("ann")
    with full(queue):
        pages = [Client().post("/accounts/login/", {"login": "ann", "password": PASSWORD}).text for _ in range(6)]
    assert all("Many people are signing in" in page for page in pages)
    assert signs_in("ann")


def test_a_refused_sign_up_says_why_and_can_be_sent_again(queue, client):
    with full(queue):
        refusal = sign_up(client, "ann")
    assert (refusal.status_code, "Many people are signing in" in refusal.text) == (429, True)
    assert sign_up(client, "ann").status_code == 302


def test_the_admin_does_not_wait_in_line_while_it_holds_the_database(queue):
    operator = client_for(make_user("root", is_staff=True, is_superuser=True))
    with full(queue):
        operator.post("/admin/accounts/user/add/", {"username": "ann", "password1": PASSWORD, "password2": PASSWORD})
    assert User.objects.get(username="ann").check_password(PASSWORD)
