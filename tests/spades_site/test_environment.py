from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from spades_site import environment
from tests.support.server import manage

POSTGRESQL = {"ENGINE": "django.db.backends.postgresql"}
PASSWORDS = ["a#b", "a/b", "a?b", "a@b", "a:b", "[ab]", "a b+c", "12#34", "12/34", "a@b/c#d?e=f", "100%sure", "$'\"\\"]


@pytest.mark.parametrize("write", [str, lambda password: quote(password, safe="")], ids=["pasted", "escaped"])
@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_can_hold_punctuation(password, write, monkeypatch, tmp_path):
    monkeypatch.setenv("EMAIL_URL", f"smtp+tls://ann@example.org:{write(password)}@mail.example:587")
    monkeypatch.setenv("DATABASE_URL", f"postgres://ann:{write(password)}@db.example/spades?sslmode=require")
    monkeypatch.setenv("REDIS_URL", f"redis://:{write(password)}@redis.example:6379/0")
    mail, database = environment.mail_server(), environment.database(tmp_path)
    redis = parse_url(environment.redis_url(POSTGRESQL))
    assert (mail["EMAIL_HOST_USER"], mail["EMAIL_HOST_PASSWORD"]) == ("ann@example.org", password)
    assert (database["PASSWORD"], database["HOST"], database["NAME"]) == (password, "db.example", "spades")
    assert (redis["password"], redis["host"]) == (password, "redis.example")


@pytest.mark.parametrize("start", ["", "ann:secret@"])
def test_an_at_sign_in_the_options_ends_no_password(start, monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", f"postgres://{start}db.example:5432/spades?application_name=a@b")
    database = environment.database(tmp_path)
    assert (database["HOST"], database["OPTIONS"]["application_name"]) == ("db.example", "a@b")


@pytest.mark.parametrize("scheme", ["smtp", "smtps", "smtp+tls", "smtp+ssl"])
def test_port_465_has_tls_from_the_first_byte(scheme, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://ann:secret@mail.example:465")
    mail = environment.mail_server()
    assert (mail["EMAIL_USE_SSL"], mail["EMAIL_USE_TLS"]) == (True, False)


@pytest.mark.parametrize(
    ("variable", "url"),
    [
        ("EMAIL_URL", "smtp://ann:hunter#2"),
        ("EMAIL_URL", "smtp://ann:hunter@"),
        ("EMAIL_URL", "hunter:2@mail.example"),
        ("EMAIL_URL", "smtp://ann:hunteré@mail.example"),
        ("DATABASE_URL", "postgres://ann:hunter/spades"),
        ("REDIS_URL", "redis://:hunter/0"),
    ],
)
def test_a_url_that_cannot_work_is_refused_in_one_line_without_its_password(variable, url, tmp_path):
    refusal = manage(tmp_path, "check", **{"DATABASE_URL": "postgres:///spades", variable: url}).stderr
    assert refusal.startswith(f"Spades League cannot start: {variable}")
    assert (refusal.count("\n"), "hunter" in refusal) == (1, False)


def test_guests_are_on_unless_turned_off(monkeypatch):
    monkeypatch.delenv("SPADES_GUESTS", raising=False)
    assert environment.guests()
    monkeypatch.setenv("SPADES_GUESTS", "off")
    assert not environment.guests()
    monkeypatch.setenv("SPADES_GUESTS", "no")
    with pytest.raises(ImproperlyConfigured, match="SPADES_GUESTS must be on or off"):
        environment.guests()
