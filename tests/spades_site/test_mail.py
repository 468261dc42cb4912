"""The outbox, against a real SMTP server on loopback."""

from datetime import timedelta
from email import message_from_bytes, policy

import pytest
import time_machine
from aiosmtpd.controller import Controller
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone

from leagues import due
from spades_site.mail import delivery
from spades_site.mail.delivery import send_due_mail
from spades_site.mail.models import OutgoingMail
from tests.leagues.scenes import Scene
from tests.support.server import free_port

pytestmark = pytest.mark.django_db


class MailServer:
    def __init__(self):
        self.port, self.inbox, self._controller = free_port(), [], None

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=60)
        self._controller.start()

    def stop(self):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address.startswith("gone@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def smtp(settings, caplog):
    caplog.set_level("WARNING", "mail.log")
    server = MailServer()
    settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
    settings.MAIL_TRANSPORT = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    server.start()
    yield server
    server.stop()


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


def test_a_refused_address_holds_up_no_other_and_is_dropped_after_three_days(smtp, clock):
    for to in ("gone@example.org", "ann@example.org"):
        send_mail("Hello", "Text", None, [to])
    send_due_mail()
    assert ([mail["To"] for mail in smtp.inbox], OutgoingMail.objects.count()) == (["ann@example.org"], 1)
    clock.shift(timedelta(days=3, seconds=1))
    send_due_mail()
    assert (len(smtp.inbox), OutgoingMail.objects.count()) == (1, 0)


def test_mail_of_a_change_that_was_rolled_back_is_never_sent(smtp):
    with transaction.atomic():
        send_mail("Hello", "Text", None, ["ann@example.org"])
        transaction.set_rollback(True)
    send_due_mail()
    assert smtp.inbox == []


def test_two_servers_that_read_the_same_outbox_send_each_mail_once(smtp, monkeypatch):
    for to in ("ann@example.org", "bob@example.org"):
        send_mail("Hello", "Text", None, [to])
    send = delivery._send

    def while_another_server_works(mail):
        monkeypatch.setattr(delivery, "_send", send)
        send_due_mail()
        send(mail)

    monkeypatch.setattr(delivery, "_send", while_another_server_works)
    send_due_mail()
    assert [mail["To"] for mail in smtp.inbox] == ["bob@example.org", "ann@example.org"]
