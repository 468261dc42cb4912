"""Reports from a league's tables, and what a suspension stops. The socket's part is in `games/live`."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games.conduct.models import Report
from games.conduct.reports import send_report
from leagues import actions
from leagues.actions import Entrant
from leagues.actions.conduct import close_report, lift_sanction, sanction_member
from leagues.actions.rated_tables import open_rated_table, take_rated_seat, void_rated_table
from leagues.models import Event, Notice, Sanction
from tests.leagues.rated import deal, rated_game, seated
from tests.leagues.scenes import Club, Scene, get_ready, notices, refused, user, wall_time
from tests.support.people import api_for, client_for, make_user

pytestmark = pytest.mark.django_db
FOUR = ("a1", "b1", "a2", "b2")


def say(game, name, text, seat=""):
    game.chat.create(user=user(name), name=name, text=text, seat=seat)


def inbox(scene, name="olga"):
    return api_for(user(name)).get(f"/api/v1/leagues/{scene.league.slug}/reports/?open=true").json()["results"]


def suspend(scene, name, hours=24):
    return sanction_member(scene.organiser, scene.member(name), "suspension", hours, "Threats.")


def test_a_report_brings_the_organizers_the_game_and_its_chat():
    scene = Scene("AB")
    game = get_ready(scene.match("A", "B"), "A", "B")
    say(game, "b1", "<b>Idiot</b>", "E")
    report = send_report(user("a1"), game, "b1", "abuse", "Twice now.")
    assert (notices("olga", "decision"), [row["id"] for row in inbox(scene)]) == (
        ["A game has been reported"],
        [report.pk],
    )
    case = api_for(scene.organiser).get(f"/api/v1/reports/{report.pk}/").json()
    assert (case["reporter"]["name"], case["note"], case["chat"][0]["text"]) == ("a1", "Twice now.", "<b>Idiot</b>")
    assert "&lt;b&gt;Idiot" in client_for(scene.organiser).get(f"/reports/{report.pk}/").text


def test_the_reported_member_hears_nothing_and_the_log_says_nothing():
    scene = Scene("AB")
    game = rated_game(scene, *FOUR).game
    log, told = scene.log(), notices("b1")
    close_report(scene.organiser, send_report(user("a1"), game, "b1", "abuse"), "Spoke to them.")
    assert (scene.log(), notices("b1"), notices("a1")[-1]) == (log, told, "Your report has been read")
    assert "abuse" not in api_for(user("b1")).get("/api/v1/account/data/").text
    assert "Spoke" not in str(list(Event.objects.values()))


def test_a_report_about_an_organizer_is_hidden_from_them_everywhere():
    scene = Scene("AB")
    actions.set_organiser(scene.organiser, scene.member("b1"), True)
    report = send_report(user("a1"), rated_game(scene, *FOUR).game, "b1", "abuse")
    api = api_for(user("b1"))
    assert (len(inbox(scene)), inbox(scene, "b1")) == (1, [])
    assert api.get(f"/api/v1/reports/{report.pk}/").status_code == 404
    assert api.get(f"/api/v1/leagues/{scene.league.slug}/decisions/").json()["results"] == []
    assert "A game has been reported" not in notices("b1")


def test_one_about_the_only_organizer_or_a_stranger_goes_to_the_operator_who_can_then_see_the_game():
    scene, operator = Scene("AB", league={"visibility": "private"}), api_for(make_user("root", is_superuser=True))
    game = rated_game(scene, "a1", "olga", "a2", "b2").game
    say(game, "otto", "Buy my chips")
    assert operator.get(f"/api/v1/games/{game.pk}/record/").status_code == 404
    assert [send_report(user("a1"), game, name, "abuse").for_operator for name in ("olga", "otto")] == [True, True]
    assert (inbox(scene), operator.get("/api/v1/site/reports/").json()["count"]) == ([], 2)
    assert operator.get(f"/api/v1/games/{game.pk}/record/").status_code == 200


def test_an_organizer_who_is_playing_learns_no_card_from_a_report_until_the_game_is_over():
    scene = Scene("ABC")
    table = deal(seated(scene, "a1", "olga", "a2", "b2"))
    say(table.game, "c1", "North has the ace")
    report = send_report(user("a1"), table.game, "b2", "cheating", "I hold the ace")

    def read():
        api, page = api_for(scene.organiser), client_for(scene.organiser)
        paths = [f"reports/{report.pk}/", f"leagues/{scene.league.slug}/reports/", "me/notices/"]
        return "".join(api.get(f"/api/v1/{path}").text for path in paths) + page.get(f"/reports/{report.pk}/").text

    assert "the ace" not in read()
    assert not re.search(rf'"[2-9TJQKA][SHDC]"|{table.game.secret}', read())
    void_rated_table(scene.organiser, table, "Table talk.")
    assert read().count("the ace") == 4


def test_closing_twice_is_harmless_but_a_second_note_is_not_dropped_in_silence():
    scene = Scene("AB")
    report = send_report(user("a1"), rated_game(scene, *FOUR).game, "b1", "abuse")
    for _ in range(2):
        close_report(scene.organiser, report, "Muted.")
    with refused("closed already"):
        close_report(scene.organiser, report, "No action.")
    assert (Report.objects.get().outcome, notices("a1").count("Your report has been read")) == ("Muted.", 1)


def test_a_sanction_is_logged_and_the_member_is_told_what_why_and_until_when():
    with time_machine.travel("2027-01-04 12:00 +0000", tick=False):
        scene = Scene("AB")
        for _ in range(2):
            sanction_member(scene.organiser, scene.member("b1"), "mute", 24, "Name-calling.")
        assert "Reason: Name-calling." in client_for(user("b1")).get("/").text
    (entry,), (notice,) = scene.league.log.filter(is_ruling=True), Notice.objects.filter(kind="ruling")
    assert (str(entry), entry.reason) == ("b1 was muted until Tuesday, January 5, 12:00 PM UTC.", "Name-calling.")
    assert (notice.user.username, notice.title) == ("b1", "You are muted")
    assert re.fullmatch(r"Until Tuesday, January 5, 12:00 PM UTC .* Reason: Name-calling\.", notice.text)


def test_a_new_one_takes_the_place_of_its_kind_and_a_stale_page_lifts_nothing():
    scene = Scene("AB")
    week, day = suspend(scene, "b1", 168), suspend(scene, "b1", 24)
    with refused("already ended"):
        lift_sanction(scene.organiser, week)
    assert list(Sanction.objects.in_force()) == [day]


def test_an_organizer_can_neither_sanction_themselves_nor_lift_their_own():
    scene = Scene("AB")
    with refused("yourself"):
        suspend(scene, "olga")
    actions.set_organiser(scene.organiser, scene.member("b1"), True)
    with pytest.raises(PermissionDenied, match="Another organizer"):
        lift_sanction(user("b1"), suspend(scene, "b1"))


def pair(*names):
    return [Entrant(username=name) for name in names]


WAYS_IN = {
    "entering": lambda scene: actions.enter_team(user("sam"), scene.season, "S", pair("sam", "c2")),
    "accepting": lambda scene: actions.accept_team(user("sam"), scene.team("Asked")),
    "seeking a partner": lambda scene: actions.seek_partner(user("sam"), scene.season),
    "checking in": lambda scene: actions.check_in(user("sam"), scene.season),
    "opening a rated table": lambda scene: open_rated_table(user("sam"), scene.league),
    "sitting at one": lambda scene: take_rated_seat(user("sam"), seated(scene, "c1")),
}


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("ending", ["lifted", "over"])
def test_a_suspension_stops_every_way_in_until_it_ends(way, ending):
    scene = Scene("", start=False, first_round=wall_time(hours=3), check_in_minutes=240)
    for name in ("sam", "c1", "c2"):
        scene.join(name)
    actions.enter_team(user("c1"), scene.season, "Asked", pair("c1", "sam"))
    suspension = suspend(scene, "sam", hours=1)
    with pytest.raises(PermissionDenied, match=r"suspended you from Tuesday Spades until .* Reason: Threats\."):
        WAYS_IN[way](scene)
    if ending == "lifted":
        lift_sanction(scene.organiser, suspension)
    with time_machine.travel(timezone.now() + timedelta(minutes=61 * (ending == "over"))):
        WAYS_IN[way](scene)


def test_nobody_can_seat_a_suspended_member_and_joining_again_sheds_nothing():
    scene = Scene("AB")
    sam = scene.join("sam")
    suspend(scene, "sam")
    actions.leave_league(user("sam"), scene.league)
    scene.join("sam")
    with refused("sam is suspended"):
        seated(scene, "a1", "sam")
    with refused("sam is suspended"):
        actions.name_substitute(user("a1"), scene.match("A", "B"), scene.member("a2").pk, sam.pk)


def test_a_suspension_takes_back_a_check_in_a_seat_and_readiness_and_warns_the_partner():
    scene = Scene("AB", first_round=wall_time(hours=3))
    game, table = get_ready(scene.match("A", "B"), "A"), seated(scene, "b1", "a1")
    scene.open_season(name="Tonight", first_round=wall_time(minutes=20), check_in_minutes=30)
    actions.check_in(user("a1"), scene.season)
    suspend(scene, "a1")
    assert [place.name for place in game.places.exclude(ready_at=None)] == ["a2"]
    assert ([place.name for place in table.game.places.all()], scene.season.check_ins.count()) == (["b1"], 0)
    assert notices("a2")[-1] == "Your partner is suspended"


def test_a_deleted_club_leaves_none_of_its_rows():
    club = Club(format="mixer")
    for name in FOUR:
        actions.enter_team(club.organiser, club.season, "", [Entrant(member=club.join(name).pk)])
    actions.start_season(club.organiser, club.season)
    club.season.check_ins.create(member=club.member("a1"))
    send_report(user("a1"), seated(club, *FOUR).game, "b1", "other", "Rude.")
    suspend(club, "b1")
    actions.delete_league(club.organiser, club.league)
    kept = {model.__name__ for model in apps.get_app_config("leagues").get_models() if model._base_manager.exists()}
    assert kept == {"Usage"}
    assert not Report.objects.exists()
