"""The outbox, against a real SMTP server on loopback."""

import re
import ssl
from contextlib import ExitStack
from datetime import timedelta
from email import message_from_bytes, policy
from functools import partial

import pytest
import time_machine
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail
from django.db import transaction
from django.test import Client
from django.utils import timezone

from leagues import actions, due
from spades_site import environment
from spades_site.mail import delivery
from spades_site.mail.delivery import send_due_mail
from spades_site.mail.models import OutgoingMail
from tests.leagues.scenes import Scene, get_ready, user, wall_time
from tests.support.certificates import make_certificate
from tests.support.server import free_port

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")]


PASSWORD = "p#ss/w?rd@[1]: 100%sure"


class MailServer:
    """`replies` has its answer to each command that it refuses, by the command and the recipient."""

    def __init__(self, **options):
        self.port, self.options, self.inbox, self.sessions = free_port(), options, [], set()
        self.replies, self.asked, self.password = {}, [], PASSWORD

    def start(self):
        options = {"hostname": "127.0.0.1", "port": self.port, "ready_timeout": 60, "authenticator": self.sign_in}
        self._controller = Controller(self, **options, **self.options)
        self._controller.start()

    def stop(self):
        self._controller.stop()

    def sign_in(self, server, session, envelope, mechanism, given):
        is_right = (given.login, given.password) == (b"site@example.org", self.password.encode())
        return AuthResult(success=is_right, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return self.replies.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.asked.append(address)
        envelope.rcpt_tos.append(address)
        return self.replies.get(f"RCPT {address}", "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if refusal := self.replies.get(f"DATA {envelope.rcpt_tos[0]}"):
            return refusal
        self.sessions.add(session)
        self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @property
    def delivered(self):
        return [mail["To"].partition("@")[0] for mail in self.inbox]


@pytest.fixture
def serve_mail(settings, caplog, monkeypatch):
    caplog.set_level("ERROR", "mail.log")
    caplog.set_level("WARNING")
    with ExitStack() as servers:

        def serve(url_start, **options):
            (server := MailServer(**options)).start()
            servers.callback(server.stop)
            monkeypatch.setenv("EMAIL_URL", f"{url_start}127.0.0.1:{server.port}")
            for name, value in environment.mail_server().items():
                setattr(settings, name, value)
            settings.MAIL_TRANSPORT = settings.EMAIL_BACKEND
            settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
            return server

        yield serve


@pytest.fixture
def smtp(serve_mail):
    return serve_mail("smtp://")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(params=["smtp+tls", "smtp+ssl"])
def secure_smtp(request, serve_mail, certificate, monkeypatch):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, certificate.with_name("privkey.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    starttls = {"tls_context": tls, "require_starttls": True}
    # aiosmtpd counts only STARTTLS as TLS.
    implicit = {"ssl_context": tls, "auth_require_tls": False}
    options = starttls if request.param == "smtp+tls" else implicit
    return serve_mail(f"{request.param}://site@example.org:{PASSWORD}@", auth_required=True, **options)


def queue(*names):
    for name in names:
        send_mail("Hello", "Text", None, [f"{name}@example.org"])


def during_the_first_send(monkeypatch, happen):
    send = delivery._send

    def interrupted(*arguments):
        monkeypatch.setattr(delivery, "_send", send)
        happen()
        send(*arguments)

    monkeypatch.setattr(delivery, "_send", interrupted)


def ready_to_warn(clock):
    match = Scene("AB", first_round=wall_time(minutes=2)).match("A", "B")
    clock.shift(timedelta(minutes=12))
    get_ready(match, "A")
    clock.shift(timedelta(minutes=6))
    return lambda: actions.claim_no_show(user("a1"), match)


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as clock:
        yield clock


def test_a_leagues_reminders_wait_while_the_server_is_down_and_then_arrive_once(smtp, clock):
    scene = Scene("AB")
    send_due_mail()
    smtp.inbox.clear()
    smtp.stop()
    clock.move_to(scene.match("A", "B").starts_at - timedelta(minutes=50))
    due.tick(timezone.now())
    send_due_mail()
    assert ["refused" in mail.last_error for mail in OutgoingMail.objects.all()] == [True] * 4

    smtp.start()
    send_due_mail()
    assert smtp.inbox == []
    for _ in range(2):
        clock.shift(60)
        due.tick(timezone.now())
        send_due_mail()
    assert sorted(mail["To"] for mail in smtp.inbox) == [f"{name}@example.com" for name in ("a1", "a2", "b1", "b2")]
    assert all("Within the hour" in mail["Subject"] for mail in smtp.inbox)
    assert not OutgoingMail.objects.exists()


def test_a_users_text_stays_text_in_the_headers_and_the_body(smtp):
    send_mail("Zoë 李\r\nBcc: other@example.org", "<b>Zoë</b>\n.\nStill here", None, ["ann@example.org"])
    send_due_mail()
    (mail,) = smtp.inbox
    assert (mail["Subject"], mail["Bcc"]) == ("Zoë 李 Bcc: other@example.org", None)
    assert (mail.get_content_type(), mail.get_content().splitlines()) == (
        "text/plain",
        ["<b>Zoë</b>", ".", "Still here"],
    )


def test_mail_of_a_change_that_was_rolled_back_is_never_sent(smtp):
    with transaction.atomic():
        send_mail("Hello", "Text", None, ["ann@example.org"])
        transaction.set_rollback(True)
    send_due_mail()
    assert smtp.inbox == []


def test_two_servers_that_read_the_same_outbox_send_each_mail_once(smtp, monkeypatch):
    queue("ann", "bob")
    during_the_first_send(monkeypatch, send_due_mail)
    send_due_mail()
    assert smtp.delivered == ["bob", "ann"]


def test_a_batch_goes_on_one_connection_with_tls_and_sign_in(secure_smtp):
    queue("ann", "bob", "cy")
    send_due_mail()
    assert secure_smtp.delivered == ["ann", "bob", "cy"]
    assert [session.authenticated for session in secure_smtp.sessions] == [True]


def test_a_wrong_password_drops_no_mail_and_is_not_printed(secure_smtp, clock, caplog):
    queue("ann", "bob")
    secure_smtp.password = "another"
    send_due_mail()
    assert ["535" in mail.last_error for mail in OutgoingMail.objects.all()] == [True, True]
    assert "p#ss" not in caplog.text
    secure_smtp.password = PASSWORD
    clock.shift(16)
    send_due_mail()
    assert secure_smtp.delivered == ["ann", "bob"]


def test_no_mail_goes_to_a_server_whose_certificate_is_not_trusted(secure_smtp, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    queue("ann")
    send_due_mail()
    assert "CERTIFICATE_VERIFY_FAILED" in OutgoingMail.objects.get().last_error


@pytest.mark.parametrize(
    ("command", "reply"),
    [("RCPT", "550 No such user"), ("RCPT", "553 5.1.3 Bad address"), ("DATA", "554 5.7.1 This looks like spam")],
)
def test_mail_refused_for_good_is_not_tried_again_and_holds_up_no_other(smtp, command, reply):
    smtp.replies[f"{command} gone@example.org"] = reply
    queue("ann", "gone", "bob")
    send_due_mail()
    assert (smtp.delivered, len(smtp.sessions)) == (["ann", "bob"], 1)
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("RCPT ann@example.org", "450 Greylisted"),
        ("RCPT ann@example.org", "554 5.7.1 <ann@example.org>: Relay access denied"),
        ("RCPT ann@example.org", "530 Sign in first"),
        ("DATA ann@example.org", "550 5.4.5 Daily sending quota exceeded"),
        ("DATA ann@example.org", "421 Too many messages on this connection"),
        ("MAIL", "550 That sender is not yours"),
    ],
)
def test_a_refusal_that_can_pass_or_be_put_right_drops_no_mail(smtp, clock, command, reply):
    smtp.replies[command] = reply
    queue("ann", "bob")
    send_due_mail()
    smtp.replies.clear()
    clock.shift(16)
    send_due_mail()
    assert sorted(smtp.delivered) == ["ann", "bob"]


def test_mail_is_tried_less_and_less_often_and_dropped_after_three_days(smtp, clock):
    smtp.replies["RCPT ann@example.org"] = "452 Mailbox full"
    queue("ann")
    for _ in range(7):
        send_due_mail()
        clock.shift(16)
    assert len(smtp.asked) == 3
    clock.shift(timedelta(days=3))
    send_due_mail()
    assert not OutgoingMail.objects.exists()


def test_a_warning_and_a_reset_overtake_a_batch_that_has_begun(smtp, clock, client, settings, monkeypatch):
    settings.MAIL_SERVER_SET = True
    warn = ready_to_warn(clock)
    queue("x", "y", "z")
    reset = partial(client.post, "/accounts/password/reset/", {"email": "olga@example.com"})
    during_the_first_send(monkeypatch, lambda: (warn(), reset()))
    send_due_mail()
    assert ["Come now" in mail["Subject"] for mail in smtp.inbox[1:3]] == [True, True]
    assert (smtp.delivered[3], smtp.delivered[-3:]) == ("olga", ["x", "y", "z"])


@pytest.mark.parametrize(("seconds", "sent"), [(110, 2), (121, 0)])
def test_a_warning_is_dropped_after_its_two_minutes(smtp, clock, seconds, sent):
    ready_to_warn(clock)()
    clock.shift(seconds)
    send_due_mail()
    assert sum("Come now" in mail["Subject"] for mail in smtp.inbox) == sent
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize("minutes_before", [50, 600])
def test_a_reminder_is_dropped_after_its_matchs_time(smtp, clock, minutes_before):
    starts_at = Scene("AB").match("A", "B").starts_at
    clock.move_to(starts_at - timedelta(minutes=minutes_before))
    due.tick(timezone.now())
    assert OutgoingMail.objects.filter(subject__contains="Within").count() == 4
    clock.move_to(starts_at)
    send_due_mail()
    assert [mail for mail in smtp.inbox if "Within" in mail["Subject"]] == []
    assert not OutgoingMail.objects.exists()


def test_the_unsubscribe_link_arrives_whole_and_works(smtp):
    Scene("AB")
    send_due_mail()
    headers = dict(smtp.inbox[-1].raw_items())
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = re.fullmatch(r"\s*<(http://testserver/\S+)>", headers["List-Unsubscribe"])[1]
    assert "You are unsubscribed" in Client().post(link, {"List-Unsubscribe": "One-Click"}).text
