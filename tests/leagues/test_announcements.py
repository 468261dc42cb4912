"""An announcement is pinned, sent once, and can be corrected or deleted."""

import pytest

from leagues import actions, steps
from leagues.events import plain_names
from leagues.models import Announcement, Event, Notice, Step
from tests.leagues.scenes import Scene, entries, notices, refused, user
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
LIST = "/api/v1/leagues/tuesday-spades/announcements/"


@pytest.fixture
def scene(settings, mailoutbox):
    """A has accounts. Of the plain names, n0 and n1 share an address, and s0 and s1 have none."""
    settings.MAIL_SERVER_SET = True
    scene = Scene("A", start=False)
    actions.import_teams(scene.organiser, scene.season, entries(2, "home@example.org"))
    mailoutbox.clear()
    return scene


def post(scene, text="We are upstairs.", **options):
    return actions.post_announcement(scene.organiser, scene.league, text, **options)


def pinned(name, place):
    return Page.open(name and user(name), place).texts(".announcement-text")


def test_it_is_sent_to_each_address_once_and_says_who_was_missed(scene, mailoutbox):
    page = Page.open(scene.organiser, scene.league, "announcements/new/").press("Post", text="We are upstairs.")
    assert sorted(mail.to[0] for mail in mailoutbox) == ["a1@example.com", "a2@example.com", "home@example.org"]
    assert all("We are upstairs." in mail.body and "List-Unsubscribe" in mail.extra_headers for mail in mailoutbox)
    assert notices("a1", "announcement") == ["New announcement"]
    assert "no way to reach s0 and s1" in page.text
    assert page.texts("details p")[0] == "s0, s1"


def test_only_organizers_learn_who_was_missed(scene):
    answer = api_for(scene.organiser).post(LIST, {"text": "Hello"})
    assert (answer.status_code, answer.json()["pinned"]) == (201, False)
    assert answer.json()["unreached"] == [scene.member("s0").pk, scene.member("s1").pk]
    assert "unreached" not in api_for(user("a1")).get(LIST).json()["results"][0]
    assert Page.open(user("a1"), scene.league, "announcements/").texts("details") == []


def test_a_pinned_one_is_on_the_leagues_page_and_only_its_members_home_pages(scene):
    post(scene, "Not pinned.")
    announcement = post(scene, pinned=True)
    assert pinned(None, scene.league) == pinned("a1", "/") == ["We are upstairs."]
    assert pinned("otto", "/") == []
    Page.open(scene.organiser, announcement).press("Unpin")
    assert pinned(None, scene.league) == pinned("a1", "/") == []
    assert pinned(None, announcement) == ["We are upstairs.", "Not pinned."]


def test_one_leagues_pins_do_not_crowd_out_anothers(scene):
    other = Scene("A", start=False, league={"name": "Other"})
    post(other, "Other", pinned=True)
    for number in range(5):
        post(scene, str(number), pinned=True)
    assert pinned("a1", "/") == ["4", "3", "2", "Other"]


@pytest.mark.parametrize(
    "place", ["/", "/notices/", "/leagues/tuesday-spades/", "/leagues/tuesday-spades/announcements/"]
)
def test_links_work_and_text_stays_text(scene, place):
    post(scene, "<b>Dues</b> {league} & more\nhttps://example.org/pay?a=1&b=2.", pinned=True)
    page = Page.open(user("a1"), place)
    assert "<b>Dues</b> {league} & more" in page.text
    assert [link["href"] for link in page.soup.select("main a[rel=nofollow]")] == ["https://example.org/pay?a=1&b=2"]


def test_muting_its_kind_stops_the_mail_but_not_the_notice(scene, mailoutbox):
    actions.mute_mail(user("a1"), ["announcement"])
    post(scene)
    assert ["a1@example.com"] not in [mail.to for mail in mailoutbox]
    assert notices("a1", "announcement") == ["New announcement"]


def test_a_correction_reaches_the_notices_and_sends_nothing(scene, mailoutbox):
    announcement = post(scene, pinned=True)
    mailoutbox.clear()
    assert (
        "corrected"
        in Page.open(scene.organiser, f"/announcements/{announcement.pk}/correct/")
        .press("Save", text="Downstairs.")
        .text
    )
    assert (mailoutbox, pinned("a1", "/")) == ([], ["Downstairs."])
    assert "Downstairs." in Page.open(user("a1"), "/notices/").text
    assert api_for(user("a1")).get("/api/v1/me/notices/").json()["results"][0]["text"] == "Downstairs."


def test_a_correction_does_not_overwrite_one_that_its_page_did_not_show(scene):
    announcement = post(scene, "At 7.")
    page = Page.open(scene.organiser, f"/announcements/{announcement.pk}/correct/")
    actions.update_announcement(scene.organiser, announcement, text="At 8.")
    assert page.press("Save", text="At 9.").changes == {"Text": ("At 7.", "At 8.")}


def test_deleting_it_leaves_its_words_nowhere(scene):
    Page.open(scene.organiser, post(scene, pinned=True)).press("Delete")
    assert not Announcement.objects.exists()
    assert not Notice.objects.filter(kind="announcement").exists()
    assert "upstairs" not in str([*Event.objects.values_list("figures"), scene.log()])
    assert scene.log()[-1].startswith("Deleted the announcement of ")


@pytest.mark.parametrize("text", ["", " \n ", "\u200b\n\u200b", "x" * 2001, "a\x02"])
def test_text_that_is_empty_too_long_or_unprintable_is_refused(scene, mailoutbox, text):
    answer = api_for(scene.organiser).post(LIST, {"text": text})
    assert (answer.status_code, list(answer.json()), mailoutbox) == (400, ["text"], [])


def test_an_account_posts_only_so_many_a_day(scene, settings, later):
    settings.RATE_LIMITS = True
    for _ in range(30):
        post(scene)
    with refused("30 announcements a day"):
        post(scene)


@pytest.mark.django_db(transaction=True)
def test_a_large_leagues_mail_goes_in_steps_that_outlast_a_crash(mailoutbox, monkeypatch):
    scene = Scene("", start=False)
    actions.import_teams(scene.organiser, scene.season, entries(5, "n{}@example.org"))
    mailoutbox.clear()
    monkeypatch.setattr(plain_names, "MAILS_A_STEP", 2)
    with monkeypatch.context() as crashed:
        crashed.setattr(steps, "run_next", lambda league: False)
        post(scene)
    assert (Step.objects.count(), mailoutbox) == (3, [])
    while steps.run_next(scene.league.pk):
        pass
    assert sorted(mail.to[0] for mail in mailoutbox) == [f"n{number}@example.org" for number in range(5)]


def test_a_league_with_announcements_can_be_deleted(scene):
    post(scene)
    actions.delete_league(scene.organiser, scene.league)
    assert not Announcement.objects.exists()
