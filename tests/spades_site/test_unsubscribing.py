import pytest
from django.test import Client

from leagues import actions
from leagues.events.unsubscribing import unsubscribe_path
from leagues.models import Notice, Subscription
from tests.leagues.scenes import Scene, user

pytestmark = pytest.mark.django_db
ONE_CLICK = {"List-Unsubscribe": "One-Click"}


@pytest.fixture
def stranger():
    return Client(enforce_csrf_checks=True)


def muted(person):
    return actions.subscription_of(person).muted


def test_one_click_stops_that_topic_for_that_reader_with_no_sign_in_or_redirect(stranger, mailoutbox):
    scene = Scene("AB")
    mail = [mail for mail in mailoutbox if mail.to == ["a1@example.com"]][-1]
    link = mail.extra_headers["List-Unsubscribe"].strip("<>")
    assert link in mail.body
    assert stranger.post(link, ONE_CLICK).status_code == 200
    assert muted(user("a1")) == ["schedule"]
    mailoutbox.clear()
    scene.open_season(name="Fall")
    for name in "AB":
        scene.enter(name)
    mailoutbox.clear()
    actions.start_season(scene.organiser, scene.season)
    assert {mail.to[0] for mail in mailoutbox} == {"a2@example.com", "b1@example.com", "b2@example.com"}


def test_opening_the_link_only_asks(stranger, ann):
    assert "Stop this email?" in stranger.get(unsubscribe_path(ann, "reminder")).text
    assert not Subscription.objects.exists()


def test_undo_brings_back_only_what_was_just_stopped(stranger, ann):
    actions.mute_mail(ann, ["ruling"])
    link = unsubscribe_path(ann, "reminder")
    page = stranger.post(link, {"all": "on"}).text
    assert muted(ann) == sorted(Notice.Kind.values)
    undo = page.partition('name="resume" value="')[2].partition('"')[0]
    assert "Your email is back on" in stranger.post(link, {"resume": undo}).text
    assert muted(ann) == ["ruling"]


def test_a_link_changed_to_another_reader_or_topic_does_nothing(stranger, ann, bob):
    link = unsubscribe_path(ann, "reminder")
    others = [link.replace(f"/{ann.pk}/", f"/{pk}/") for pk in (bob.pk, 10**30)] + [link.replace("reminder", "result")]
    assert [stranger.post(each, ONE_CLICK).status_code for each in others] == [404] * 3
    assert not Subscription.objects.exists()


def test_a_link_sent_to_a_former_address_does_nothing(stranger, ann):
    link = unsubscribe_path(ann, "reminder")
    ann.email = "new@example.org"
    ann.save()
    assert stranger.post(link, ONE_CLICK).status_code == 404
