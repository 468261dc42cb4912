from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.common.push import Push, get_outbox
from spades_site.push import delivery, keys, services
from spades_site.push.models import OutgoingPush, PushSubscription

pytestmark = pytest.mark.django_db


def queue(user, title="Hello", text="Come and play.", **options):
    get_outbox().queue(
        [Push(user.pk, title, text, "/play/", "game:x", timezone.now() + timedelta(minutes=1), **options)]
    )


def send(seconds_on=0):
    delivery.send_due_pushes(timezone.now() + timedelta(seconds=seconds_on))


def test_a_push_is_encrypted_for_its_browser_signed_by_the_site_and_sent_once(ann, bob, subscribe, service, settings):
    settings.BASE_URL, settings.HTTPS = "https://spades.example:8443", True
    device, other = subscribe(ann), subscribe(bob)
    queue(ann, is_urgent=True)
    send()
    send(40)

    (push,) = device.received
    assert push.words == {"title": "Hello", "text": "Come and play.", "path": "/play/", "tag": "game:x"}
    assert push.signed_by == keys.public_key()
    assert (push.claims["aud"], push.claims["sub"]) == (f"https://{service.host}", "https://spades.example")
    assert (push.headers["urgency"], 0 < int(push.headers["ttl"]) <= 60) == ("high", True)
    assert other.received == []


def test_the_longest_words_fit(ann, subscribe):
    device = subscribe(ann)
    queue(ann, "🂡" * 500, "\1" * 5000)
    send()
    assert device.received[0].words["text"].endswith("…")


@pytest.mark.parametrize(
    ("status", "subscriptions", "waiting"),
    [(201, 1, 0), (404, 0, 0), (410, 0, 0), (400, 1, 0), (403, 1, 0), (307, 1, 0), (429, 1, 1), (503, 1, 1)],
)
def test_the_services_answer_decides_what_is_kept(ann, subscribe, service, caplog, status, subscriptions, waiting):
    device = subscribe(ann)
    device.status = status
    queue(ann)
    send()
    assert (PushSubscription.objects.count(), OutgoingPush.objects.count()) == (subscriptions, waiting)
    assert "/elsewhere" not in service.paths
    assert device.endpoint.split("/")[-1] not in caplog.text


def test_a_push_is_tried_again_until_it_is_too_late(ann, subscribe):
    device = subscribe(ann)
    device.status = 503
    queue(ann)
    for seconds_on, tries in [(0, 1), (1, 1), (6, 2), (61, 2)]:
        send(seconds_on)
        assert len(device.received) == tries
    assert not OutgoingPush.objects.exists()


def test_a_service_whose_certificate_is_not_trusted_gets_nothing(ann, subscribe, monkeypatch, caplog):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    device = subscribe(ann)
    queue(ann)
    send()
    assert (device.received, OutgoingPush.objects.count()) == ([], 1)
    assert "127.0.0.1 cannot be reached (SSLError)" in caplog.text


def test_an_urgent_push_overtakes_the_rest(ann, subscribe):
    device = subscribe(ann)
    for _ in range(delivery.AT_ONCE):
        queue(ann)
    queue(ann, "Your turn", is_urgent=True)
    send()
    assert (len(device.titles), "Your turn" in device.titles) == (delivery.AT_ONCE, True)


def test_what_is_rolled_back_is_not_sent(ann, subscribe):
    device = subscribe(ann)
    with transaction.atomic():
        queue(ann)
        transaction.set_rollback(True)
    send()
    assert device.received == []


@pytest.mark.django_db(transaction=True)
def test_while_a_push_is_sent_no_transaction_is_open_and_no_other_server_takes_it(ann, subscribe, monkeypatch):
    device, post, senders_connection, seen = subscribe(ann), services.post, transaction.get_connection(), []

    def post_while_another_server_looks(push):
        seen.append(senders_connection.in_atomic_block)
        send()
        connection.close()
        return post(push)

    monkeypatch.setattr(services, "post", post_while_another_server_looks)
    queue(ann)
    send()
    assert (seen, device.titles) == ([False], ["Hello"])
