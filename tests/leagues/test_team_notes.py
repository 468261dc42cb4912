"""The paid mark and the private note, which only organizers see."""

import pytest

from leagues import actions
from leagues.models import Event
from tests.leagues.scenes import Scene, notices, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def marks(team):
    team.refresh_from_db()
    return team.paid, team.note


def test_only_an_organizers_answers_have_the_fields():
    scene = Scene("AB")
    path = f"/api/v1/teams/{scene.team('A').pk}/"
    answer = api_for(scene.organiser).patch(path, {"paid": True, "note": "Cash"}).json()
    assert (answer["paid"], answer["note"]) == (True, "Cash")
    other = Scene("", start=False, league={"name": "Other"})
    actions.set_organiser(other.organiser, other.join("a1"), True)
    player = api_for(user("a1"))
    answers = [api_for().get(path), player.get(path), player.post(f"{path}rename/", {"name": "Z"})]
    answers.append(player.post(f"{path}withdraw/"))
    assert [{"paid", "note", "id"} & set(each.json()) for each in answers] == [{"id"}] * 4


def test_marking_a_team_changes_nothing_that_a_player_can_read():
    scene = Scene("AB")
    team, season, league, player = scene.team("A"), scene.season, scene.league, client_for(user("a1"))
    pages = ["/", "/notices/", f"/teams/{team.pk}/", f"/teams/{team.pk}/rename/", f"/leagues/{league.slug}/log/"]
    pages += [f"/seasons/{season.pk}/{page}" for page in ("", "teams/", "schedule/", "projector/")]
    files = ["account/data/", f"leagues/{league.slug}/log/", f"teams/{team.pk}/"]
    files += [f"seasons/{season.pk}/{part}" for part in ("teams/?paid=true", "standings/", "export/teams.csv")]

    def read():
        texts = [Page(player, player.get(path)).soup.get_text() for path in pages]
        return texts + [player.get(f"/api/v1/{path}").content for path in files]

    read()
    before, events = read(), Event.objects.count()
    actions.mark_team(scene.organiser, team, paid=True, note="Owes twenty")
    assert "Owes twenty" in Page.open(scene.organiser, team).text
    assert read() == before
    assert not any("Owes twenty" in player.get(path).text for path in pages)
    assert (Event.objects.count(), scene.season.version) == (events, season.version)


def test_two_phones_that_check_the_same_team_leave_it_checked():
    scene = Scene("AB", start=False)
    phones = [Page.open(scene.organiser, scene.season, "paid/") for _ in range(2)]
    assert [phone.press("a1 and a2").texts(".paid-bar strong") for phone in phones] == [["1 of 2 paid"]] * 2


def test_a_check_and_a_note_from_two_phones_both_stand():
    scene = Scene("AB", start=False)
    team, stale = scene.team("A"), scene.team("A")
    note = Page.open(scene.organiser, team, "note/")
    actions.mark_team(scene.organiser, team, paid=True)
    note.press("Save", note="By check")
    actions.rename_team(user("a1"), stale, "Aces")
    assert marks(team) == (True, "By check")


def test_a_note_does_not_overwrite_one_that_its_page_did_not_show():
    scene = Scene("AB", start=False)
    page = Page.open(scene.organiser, team := scene.team("A"), "note/")
    actions.mark_team(scene.organiser, team, note="Owes five")
    assert page.press("Save", note="Cash").changes == {"Note": ("None", "Owes five")}


def test_the_count_is_of_the_teams_that_play():
    scene = Scene("ABC", start=False, max_teams=2)
    for name in "AC":
        actions.mark_team(scene.organiser, scene.team(name), paid=True)
    assert Page.open(scene.organiser, scene.season, "paid/").texts(".paid-bar strong") == ["1 of 2 paid"]


@pytest.mark.parametrize(
    "leave",
    [
        lambda scene: actions.withdraw_team(user("a1"), scene.team("A")),
        lambda scene: actions.leave_league(user("a1"), scene.league),
    ],
)
def test_organizers_hear_when_a_team_that_paid_is_removed(leave):
    scene = Scene("AB", start=False)
    actions.mark_team(scene.organiser, scene.team("A"), paid=True)
    leave(scene)
    assert (notices("olga"), "A had paid" in notices("a2")) == (["A had paid"], False)


def test_the_next_season_begins_unpaid():
    scene = Scene("AB")
    actions.mark_team(scene.organiser, scene.team("A"), paid=True, note="Cash")
    scene.play_all()
    following = actions.create_next_season(scene.organiser, scene.season, name="Fall", first_round=wall_time(days=9))
    assert marks(following.teams.get(name="A")) == (False, "")


@pytest.mark.parametrize("body", [{"paid": True, "note": "x" * 301}, {"paid": True, "note": "\x07"}, {"paid": "maybe"}])
def test_bad_input_changes_nothing(body):
    scene = Scene("A", start=False)
    assert api_for(scene.organiser).patch(f"/api/v1/teams/{scene.team('A').pk}/", body).status_code == 400
    assert marks(scene.team("A")) == (False, "")
