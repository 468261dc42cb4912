"""Reports from casual games, and what the operator can do."""

import pytest
from django.core import mail
from django.core.exceptions import PermissionDenied

from games import actions
from games.conduct.models import Report
from games.conduct.reports import send_report
from games.engine import Ruleset, Seat
from spades_site.accounts.guests.actions import become
from spades_site.conduct.actions import sanction_user
from tests.leagues.scenes import refused, user
from tests.support.people import api_for, client_for, make_guest, make_user

pytestmark = pytest.mark.django_db


@pytest.fixture
def root():
    return make_user("root", is_superuser=True, is_staff=True)


@pytest.fixture
def outbox(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    mail.outbox = []
    return mail.outbox


def table(creator, other):
    return actions.create_casual_game(
        creator, Ruleset(), {Seat.S: actions.Player(creator), Seat.E: actions.Player(other)}
    )


def test_a_guest_reports_and_the_operator_reads_closes_and_reopens(root, outbox):
    game, page = table(guest := make_guest("Aunt Mae"), user("bob")), client_for(root)
    sent = client_for(guest).post(f"/games/{game.pk}/report/", {"about": "bob", "reason": "abuse"}, follow=True)
    assert "gone to the site’s operator" in sent.text
    assert [(each.to, "/site/reports/" in each.body) for each in outbox] == [([root.email], True)]
    assert "1 report is waiting" in page.get("/").text
    path = f"/site/reports/{Report.objects.get().pk}/"
    assert "Aunt Mae (guest)" in page.get(path).text
    page.post(path, {"outcome": "Warned."})
    assert api_for(root).get(f"/api/v1{path}").json()["outcome"] == "Warned."
    assert "A report about" not in page.get("/site/reports/").text
    page.post(f"{path}reopen/")
    assert api_for(root).get("/api/v1/site/reports/?open=true").json()["count"] == 1


def test_the_same_report_twice_is_one_and_a_burst_sends_one_mail(root, outbox):
    game = table(user("ann"), user("bob"))
    sent = [send_report(user("ann"), game, "bob", "abuse", note).pk for note in ("Rude.", " Rude. ", "And again.")]
    assert (sent[0] == sent[1] != sent[2], len(outbox)) == (True, 1)


def test_the_limits_are_three_of_a_game_and_ten_a_day(settings):
    games = [table(user("ann"), user("bob")) for _ in range(4)]
    settings.RATE_LIMITS = True
    for number in range(10):
        send_report(user("ann"), games[number // 3], "bob", "abuse", str(number))
    with refused("3 reports of this game"):
        send_report(user("ann"), games[0], "bob", "cheating")
    with refused("10 reports in a day"):
        send_report(user("ann"), games[3], "bob", "cheating")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"about": "ann"}, "about"),
        ({"about": "cy"}, "about"),
        ({"reason": "other"}, "note"),
        ({"note": "x" * 501}, "note"),
    ],
)
def test_bad_input_names_its_field(body, field):
    game, _ = table(user("ann"), user("bob")), user("cy")
    body = {"about": "bob", "reason": "abuse"} | body
    answer = api_for(user("ann")).post(f"/api/v1/games/{game.pk}/report/", body)
    assert (answer.status_code, list(answer.json())) == (400, [field])


def test_an_operator_is_not_shown_who_reported_them(root):
    report = send_report(user("ann"), table(user("ann"), root), "root", "abuse", "This is Ann.")
    case = api_for(root).get(f"/api/v1/site/reports/{report.pk}/").json()
    assert (case["reporter"], case["note"]) == (None, None)


def test_a_suspension_stops_casual_games_until_it_is_lifted_and_they_are_told(root, outbox):
    game, api, bob = table(user("ann"), user("bob")), api_for(root), user("bob")
    given = api.post(
        "/api/v1/site/sanctions/", {"username": "BOB", "kind": "suspension", "hours": 2, "reason": "Spam."}
    )
    assert [place.name for place in game.places.all()] == ["ann"]
    for attempt in (lambda: actions.play_now(bob), lambda: actions.take_seat(bob, game)):
        with pytest.raises(PermissionDenied, match=r"until .* Reason: Spam\."):
            attempt()
    with refused("cannot be given a seat"):
        table(user("ann"), bob)
    assert "Reason: Spam." in client_for(bob).get("/play/").text
    assert [row["league"] for row in api_for(bob).get("/api/v1/me/sanctions/").json()["results"]] == [None]
    api.post(f"/api/v1/site/sanctions/{given.json()['id']}/lift/")
    actions.take_seat(bob, game)
    assert [each.subject.split("] ")[1] for each in outbox] == ["You are suspended", "Your suspension is lifted"]


def test_the_operator_suspends_and_lifts_on_pages(root):
    page, form = client_for(root), {"username": user("bob").username, "kind": "mute", "hours": 24, "reason": "Spam."}
    assert "Nobody has that username" in page.post("/site/sanctions/new/", form | {"username": "x"}).text
    inbox = page.post("/site/sanctions/new/", form, follow=True)
    (mute,) = inbox.context["sanctions"]
    assert not page.post(f"/site/sanctions/{mute.pk}/lift/", follow=True).context["sanctions"]


def test_a_guest_who_signs_in_brings_their_suspension(root):
    guest = make_guest("Troll")
    sanction_user(root, guest.username, "suspension", 2, "Spam.")
    become(guest, user("bob"))
    with pytest.raises(PermissionDenied):
        actions.play_now(user("bob"))
