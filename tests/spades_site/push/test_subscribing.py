import socket
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.common.push import Push, get_outbox
from spades_site.push import browsers, keys
from spades_site.push.delivery import send_due_pushes
from spades_site.push.models import OutgoingPush, PushSubscription
from spades_site.push.services import is_known_service
from tests.support.people import PASSWORD, api_for, client_for, make_guest
from tests.support.push import Device, encoded

pytestmark = pytest.mark.django_db
ROUTE = "/api/v1/push/subscriptions/"


def notify(user):
    get_outbox().queue([Push(user.pk, "Hello", "", "/", "tag", timezone.now() + timedelta(minutes=1))])
    send_due_pushes(timezone.now())


@pytest.fixture
def no_network(monkeypatch):
    def refuse(*arguments, **options):
        pytest.fail(f"It tried to reach {arguments}.")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-x_Y",
        "https://web.push.apple.com/QGx4",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAABk",
        "https://wns2-by3p.notify.windows.com/w/?token=BQYAAAB%2bx%3d",
    ],
)
def test_each_browsers_service_is_known(endpoint):
    assert is_known_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://push.example/x",
        "https://127.0.0.1/x",
        "https://localhost/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.push.example/x",
        "https://other.fcm.googleapis.com/x",
        "https://notpush.apple.com/x",
        "https://fcm.googleapis.com@push.example/x",
        "https://push.example\\@fcm.googleapis.com/x",
        "https://push.example#.push.apple.com/x",
        "https://push.example?.push.apple.com/x",
        "https://fcm.googleapis.com/x\r\nHost: push.example",
        "https://[",
    ],
)
def test_any_other_address_is_refused_and_is_not_sent_to_even_if_stored(ann, no_network, endpoint):
    subscription, api = Device(endpoint).subscription, api_for(ann)
    answer = api.post(ROUTE, subscription)
    assert (answer.status_code, "only to the push services" in answer.json()["endpoint"][0]) == (400, True)

    ann.push_subscriptions.create(endpoint=endpoint, token=ann.tokens.get(), **subscription["keys"])
    notify(ann)
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [("p256dh", encoded(b"\4" + bytes(64))), ("p256dh", "é"), ("auth", encoded(bytes(15))), ("auth", "!" * 22)],
)
def test_a_key_that_nothing_could_be_encrypted_for_is_refused_by_name(ann, service, name, value):
    subscription = service.device().subscription
    subscription["keys"][name] = value
    answer = api_for(ann).post(ROUTE, subscription)
    assert (answer.status_code, name in answer.json()["keys"][0]) == (400, True)


def test_subscribing_twice_makes_one_subscription_and_the_list_keeps_its_address_secret(ann, service):
    api, body = api_for(ann), service.device().subscription | {"expirationTime": None, "name": "Kitchen"}
    first, second = api.post(ROUTE, body).json(), api.post(ROUTE, body).json()
    assert api.get(ROUTE).json()["results"] == [first] == [second]
    assert first | {"id": 0, "created_at": ""} == {"id": 0, "name": "Kitchen", "created_at": "", "is_current": True}


def test_a_browser_belongs_to_whoever_subscribed_last(ann, bob, subscribe):
    device = subscribe(ann)
    get_outbox().queue([Push(ann.pk, "For Ann", "", "/", "tag", timezone.now() + timedelta(minutes=1))])
    api_for(bob).post(ROUTE, device.subscription)
    notify(bob)
    assert device.titles == ["Hello"]


def test_the_oldest_of_eleven_makes_way(ann, subscribe):
    ids = [subscribe(ann).id for _ in range(11)]
    assert sorted(ann.push_subscriptions.values_list("pk", flat=True)) == ids[1:]


ENDINGS = {
    "unsubscribing": lambda user, device: device.client.post(f"{ROUTE}{device.id}/unsubscribe/"),
    "another device's page": lambda user, device: client_for(user).post(f"/app/notifications/{device.id}/stop/"),
    "signing out": lambda user, device: device.client.post("/accounts/logout/"),
    "deleting the account": lambda user, device: device.client.post("/accounts/delete/", {"password": PASSWORD}),
}
SILENT_ENDINGS = {
    "the session expiring": lambda user: Session.objects.update(expire_date=timezone.now()),
    "a new password": lambda user: (user.set_password("another one"), user.save()),
    "deactivation": lambda user: type(user).objects.update(is_active=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_subscription_ends_at_once_with(ann, subscribe, ending):
    ENDINGS[ending](ann, subscribe(ann))
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize("ending", SILENT_ENDINGS)
def test_nothing_is_sent_after(ann, subscribe, ending):
    device = subscribe(ann)
    SILENT_ENDINGS[ending](ann)
    notify(ann)
    assert (device.received, PushSubscription.objects.count(), OutgoingPush.objects.count()) == ([], 0, 0)


def test_signing_out_on_one_device_leaves_the_others(ann, subscribe):
    phone, laptop = subscribe(ann), subscribe(ann)
    laptop.client.post("/accounts/logout/")
    notify(ann)
    assert (phone.titles, laptop.titles) == (["Hello"], [])


def test_changing_the_password_keeps_only_the_device_that_changed_it(ann, subscribe):
    phone, laptop = subscribe(ann), subscribe(ann)
    new = {"oldpassword": PASSWORD, "password1": "lead trump 13", "password2": "lead trump 13"}
    phone.client.post("/accounts/password/change/", new)
    notify(ann)
    assert (phone.titles, laptop.titles) == (["Hello"], [])


def test_a_guest_is_notified_and_still_is_after_signing_up(subscribe):
    mae = make_guest("Aunt Mae")
    phone = subscribe(mae)
    notify(mae)
    fields = {"username": "mae", "email": "mae@example.com", "password1": PASSWORD, "password2": PASSWORD}
    assert phone.client.post("/accounts/signup/", fields).status_code == 302
    notify(mae)
    assert phone.titles == ["Hello", "Hello"]


def test_one_made_with_a_token_ends_with_the_token(ann, service):
    api_for(ann).post(ROUTE, service.device().subscription)
    client_for(ann).post(f"/accounts/tokens/{ann.tokens.get().pk}/revoke/")
    assert not PushSubscription.objects.exists()


def test_the_sites_key_follows_from_its_secret_key_alone(settings):
    """So every server has it, and so does a site that is restored from a backup."""
    before, secret = keys.public_key(), settings.SECRET_KEY
    settings.SECRET_KEY = "another site's"
    assert keys.public_key() != before
    settings.SECRET_KEY = secret
    assert api_for().get("/api/v1/push/key/").json() == {"public_key": before}


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15", "Safari on iPhone"),
        ("Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/124.0 Safari/537.36", "Chrome on Android"),
        ("Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/124.0 Safari/537.36 Edg/124.0", "Edge on Windows"),
        ("", "A browser"),
    ],
)
def test_a_device_is_named_for_its_browser(user_agent, name):
    assert browsers.name_of(user_agent) == name
