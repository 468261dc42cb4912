"""Checking in, and the draw at the hour."""

import pytest

from leagues import actions
from leagues.models import Event
from leagues.queries.check_ins import turnout_of
from leagues.queries.tasks import awaited_answers, decisions
from tests.leagues.nights import Night, told
from tests.leagues.scenes import Scene, notices, refused, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def here(night):
    turnout = turnout_of(night.season)
    return [team.name for team in turnout.teams], [member.name for member in turnout.singles]


def playing(night):
    return sorted(member.name for team in night.season.teams.entered() for member in team.members)


def test_members_are_told_once_when_check_in_opens_and_not_before(later):
    scene = Scene("A", start=False, first_round=wall_time(hours=2), check_in_minutes=30)
    later(minutes=89)
    with refused("Check-in opens on Monday, January 4, 1:30 PM"):
        actions.check_in(user("a1"), scene.season)
    assert notices("a1", "check_in") == []
    later(minutes=1)
    later(minutes=1)
    assert notices("a1", "check_in") == ["Check-in is open: Spring"]
    assert [task.kind for task in awaited_answers(user("a1"))] == ["check_in"]
    actions.check_in(user("a1"), scene.season)
    assert awaited_answers(user("a1")) == []


def test_a_team_checks_in_and_out_as_one(later):
    night = Night(later, "A")
    night.check_in("a1", "a1")
    assert here(night) == (["A"], [])
    actions.check_out(user("a2"), night.season)
    assert here(night) == ([], [])
    assert told("a1").startswith("Your partner has checked out")
    night.check_in("a1", alone=True)
    assert here(night) == ([], ["a1"])


def test_a_partner_is_asked_and_until_they_accept_the_asker_is_alone(later):
    night = Night(later, singles=3)
    night.check_in("p1", partner=night.member("p3").pk)
    night.check_in("p1", "p1", partner=night.member("p2").pk)
    assert here(night) == ([], ["p1"])
    night.check_in("p2", "p2", partner=night.member("p1").pk)
    assert here(night) == (["p1 & p2"], [])
    with refused("p1 already plays for"):
        night.check_in("p3", partner=night.member("p1").pk)


def test_an_unanswered_invitation_lapses_and_its_sender_is_drawn(later):
    night = Night(later, singles=5)
    night.check_in("p1", partner=night.member("p5").pk)
    night.check_in("p2", "p3", "p4")
    later(minutes=30)
    assert playing(night) == ["p1", "p2", "p3", "p4"]


def test_singles_are_drawn_into_teams_called_after_them_and_the_draw_is_logged(later):
    night = Night(later, "A", singles=4).begin()
    drawn = list(night.season.teams.exclude(name="A"))
    assert [team.name for team in drawn] == [" & ".join(map(str, team.members)) for team in drawn]
    assert f"Spring: partners were drawn at random: {drawn[0]}, {drawn[1]}." in night.log()
    assert night.season.status == "running"
    with refused("has started, so check-in is closed"):
        night.check_in("olga")


@pytest.mark.parametrize("how", ["at the hour", "paired off", "paired off on the page"])
def test_partners_do_not_follow_the_order_of_sign_up(later, monkeypatch, how):
    monkeypatch.setattr("random.Random.sample", lambda self, players, count: players[1:] + players[:1])
    night = Night(later, singles=4)
    for name in night.singles:
        actions.seek_partner(user(name), night.season)
    if how == "at the hour":
        night.begin()
    elif how == "paired off":
        actions.pair_off(night.organiser, night.season)
    else:
        checked = [night.member(name).pk for name in night.singles]
        client_for(night.organiser).post(f"/seasons/{night.season.pk}/partners/pair/", {"member": checked})
    assert [team.name for team in night.season.teams.all()] == ["p2 & p3", "p1 & p4"]


def test_the_last_of_an_odd_number_is_first_reserve_and_can_sit_in(later):
    night = Night(later, "AB", singles=1).begin()
    assert told("p1").startswith("You are first reserve")
    match = night.match("A", "B")
    assert "p1 is first reserve" in Page.open(user("a1"), match).text
    actions.name_substitute(user("a1"), match, night.member("a2").pk, night.member("p1").pk)
    assert night.step("p1").label == "Go to your table"


def test_the_odd_player_gets_the_same_bot_night_after_night(later):
    night = Night(later, singles=3, bot_substitutes=True).begin()
    assert playing(night) == ["House bot", "p1", "p2", "p3"]
    night.open_season(first_round=wall_time(minutes=30), check_in_minutes=30, auto_start=True, bot_substitutes=True)
    assert playing(night.begin()) == ["House bot", "p1", "p2", "p3"]
    assert night.league.members.exclude(bot="").count() == 1


def test_a_team_that_is_not_here_gives_its_place_to_one_that_is(later):
    night = Night(later, "ABC", singles=2, max_teams=2)
    night.check_in("b1", "c1", "p1", "p2")
    later(minutes=30)
    assert playing(night) == ["b1", "b2", "c1", "c2"]
    assert told("a1") == "Spring has started without you: A did not check in."
    assert told("p2").startswith("You are reserve number 2: Every place was taken.")


def test_with_too_few_the_night_is_canceled_once_and_can_be_reopened(later):
    night = Night(later, "A", singles=1).begin()
    later(minutes=1)
    for name in ("a2", "p1", "olga"):
        assert told(name) == "Spring is canceled: Only 3 players checked in, which is too few for a table."
    assert Event.objects.filter(kind="night_called_off").count() == 1
    assert (night.season.status, night.season.champion, playing(night)) == ("finished", None, [])
    page = Page.open(night.organiser, night.season)
    assert "Only 3 players checked in" in page.text
    actions.reopen_season(night.organiser, night.season)
    later(minutes=1)
    assert (night.season.status, night.season.canceled_at, here(night)) == ("open", None, (["A"], ["p1"]))


@pytest.mark.parametrize(
    "path", ["", "teams/", "schedule/", "bracket/", "progress/", "share/", "projector/", "nights/"]
)
def test_a_canceled_nights_pages_still_open(later, path):
    night = Night(later, "A", format="swiss").begin()
    assert client_for(night.organiser).get(f"/seasons/{night.season.pk}/{path}", follow=True).status_code == 200


def test_a_night_is_not_started_long_after_its_hour(later):
    night = Night(later, singles=4)
    night.check_in(*night.singles)
    later(hours=2)
    assert told("p1") == "Spring is canceled: It could not be started within an hour of its time."


def test_rounds_and_divisions_shrink_to_suit_those_who_came(later):
    season = Night(later, singles=6, format="swiss", rounds=5, divisions=2).begin().season
    assert (season.status, season.divisions, season.calendar.count()) == ("running", 1, 3)


def test_with_no_check_in_it_starts_with_everyone_who_entered(later):
    night = Night(later, "A", singles=3, check_in_minutes=None)
    for name in night.singles:
        actions.seek_partner(user(name), night.season)
    later(minutes=30)
    assert playing(night) == ["a1", "a2", "p1", "p2"]
    assert told("p3").startswith("You are first reserve")


def test_without_auto_start_it_waits_for_the_host(later):
    night = Night(later, singles=4, auto_start=False).begin()
    assert [task.kind for task in decisions(night.league)] == ["start"]
    actions.start_night(night.organiser, night.season)
    assert playing(night) == night.singles


def test_putting_the_start_off_clears_check_in_and_opens_it_again(later):
    night = Night(later, singles=1)
    night.check_in("p1")
    actions.update_season(night.organiser, night.season, first_round=wall_time(hours=3))
    assert (here(night), notices("p1")[-1]) == (([], []), "Check in again for Spring")
    later(minutes=150)
    assert len(notices("p1", "check_in")) == 2


def test_someone_who_leaves_the_league_is_not_drawn(later):
    night = Night(later, singles=5)
    night.check_in(*night.singles)
    actions.leave_league(user("p1"), night.league)
    later(minutes=30)
    assert playing(night) == ["p2", "p3", "p4", "p5"]


def test_the_api_checks_in_lists_and_checks_out(later):
    night = Night(later, "A", singles=1)
    api, path = api_for(user("p1")), f"/api/v1/seasons/{night.season.pk}/check-in/"
    answer = api.post(path).json()
    assert (answer["checked_in"], answer["singles"][0]["name"], answer["absent"][0]["name"]) == (True, "p1", "A")
    assert api.delete(path).status_code == 204
    assert api.get(path).json()["singles"] == []


def test_the_page_is_sent_again_only_when_it_has_changed(later):
    night = Night(later, singles=2)
    client, path = client_for(user("p1")), f"/seasons/{night.season.pk}/check-in/"
    unless = {"unless": client.get(path).context["digest"]}
    assert client.get(path, unless).status_code == 204
    night.check_in("p2")
    assert "1 player here" in client.get(path, unless).text
