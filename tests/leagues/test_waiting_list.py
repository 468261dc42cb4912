"""A cap on entries holds by every way in, and a waiting team is in nothing but the list."""

import pytest

from leagues import actions
from leagues.actions import Entrant
from leagues.formats.standings import standings
from leagues.models import Team
from tests.leagues.scenes import TEAM_FORMATS, Scene, entered, entries, notices, refused, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def full(teams="ABCD", **options):
    return Scene(teams, **{"start": False, "max_teams": 2} | options)


def playing(season):
    return "".join(season.teams.filter(status="active").values_list("name", flat=True))


def waiting(season):
    return "".join(season.teams.waiting().values_list("name", flat=True))


def invite(scene, name):
    players = [Entrant(member=scene.join(f"{name.lower()}{number}").pk) for number in (1, 2)]
    return actions.enter_team(user(f"{name.lower()}1"), scene.season, name, players)


def test_an_entry_past_the_cap_waits_and_is_told_only_that():
    scene = full()
    assert (playing(scene.season), waiting(scene.season)) == ("AB", "CD")
    assert notices("c1") == ["C is on the waiting list"]


def test_a_members_entry_takes_its_turn_when_it_is_accepted():
    scene = full("A")
    early, second, third = (invite(scene, name) for name in "XYZ")
    for team in (second, third, early, early):
        actions.accept_team(user(f"{team.name.lower()}2"), team)
    assert (playing(scene.season), waiting(scene.season)) == ("AY", "ZX")


def test_a_waiting_player_cannot_be_on_a_second_team():
    scene = full("ABC")
    with refused("c1 already plays for C"):
        actions.enter_team(scene.organiser, scene.season, "Again", [Entrant(name="c1"), Entrant(name="Jo")])


def test_pairing_off_stops_at_the_cap_and_the_page_says_so():
    scene = full("A")
    for name in ("pat", "quin", "ray", "sue"):
        actions.seek_partner(scene.join(name).user, scene.season)
    page = Page.open(scene.organiser, scene.season)
    page = page.press("Pair the checked", member=list(scene.season.partner_requests.values_list("member", flat=True)))
    assert "1 team went on the waiting list" in page.text
    assert waiting(scene.season) == "ray & sue"


def test_an_import_stops_at_the_cap_and_the_personal_link_says_so(mailoutbox):
    scene = full("A")
    made = actions.import_teams(scene.organiser, scene.season, entries(3, "n{}@example.org"))
    assert [team.status for team in made] == ["active", "waiting", "waiting"]
    assert ["waiting list" in mail.body for mail in mailoutbox[-3:]] == [False, True, True]


def test_a_round_robin_that_is_capped_at_its_limit_still_has_a_list():
    assert entered(70, max_teams=64).season.teams.waiting().count() == 6


@pytest.mark.parametrize(
    "free",
    [
        lambda scene: actions.withdraw_team(user("a1"), scene.team("A")),
        lambda scene: actions.leave_league(user("a1"), scene.league),
        lambda scene: user("a1").delete(),
        lambda scene: actions.update_season(scene.organiser, scene.season, max_teams=3),
    ],
)
def test_the_first_team_moves_up_into_a_free_place_and_is_told(free):
    free(scene := full())
    assert waiting(scene.season) == "D"
    assert (notices("c2")[-1], notices("d2")[-1]) == ("You have a place in Spring", "D is on the waiting list")


def test_a_plain_name_is_mailed_that_it_moved_up(mailoutbox):
    scene = full("AB")
    actions.import_teams(scene.organiser, scene.season, entries(1, "n@example.org"))
    actions.withdraw_team(user("a1"), scene.team("A"))
    assert mailoutbox[-1].to == ["n@example.org"]
    assert "Team 0 is off the waiting list" in mailoutbox[-1].body


def test_taking_the_cap_off_lets_everyone_in():
    scene = entered(40, max_teams=2)
    actions.update_season(scene.organiser, scene.season, max_teams=None)
    assert scene.season.teams.filter(status="active").count() == 40


def test_lowering_the_cap_removes_nobody_and_frees_no_place_until_it_is_met():
    scene = full("ABCD", max_teams=3)
    actions.update_season(scene.organiser, scene.season, max_teams=2)
    assert playing(scene.season) == "ABC"
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert waiting(scene.season) == "D"
    actions.withdraw_team(scene.organiser, scene.team("B"))
    assert playing(scene.season) == "CD"


def test_an_organizer_lets_a_team_in_out_of_turn_once():
    scene = full()
    for _ in range(2):
        actions.let_in(scene.organiser, scene.team("D"))
    assert (playing(scene.season), waiting(scene.season)) == ("ABD", "C")
    assert notices("d1").count("You have a place in Spring") == 1


def test_an_entry_that_is_not_accepted_cannot_be_let_in():
    scene = full("AB")
    with refused("X is not on the waiting list"):
        actions.let_in(scene.organiser, invite(scene, "X"))


def test_anyone_can_see_the_order():
    scene = full("ABCDE")
    actions.withdraw_team(user("c1"), scene.team("C"))
    assert Page.open(None, scene.season).texts("#waiting li strong") == ["1. D", "2. E"]
    assert "Number 2 on the waiting list" in Page.open(user("e1"), scene.team("E")).text
    rows = api_for().get(f"/api/v1/seasons/{scene.season.pk}/teams/").json()["results"]
    assert [(row["status"], row["waiting_place"]) for row in rows[1:]] == [
        ("active", None),
        ("waiting", 1),
        ("waiting", 2),
    ]


def test_the_pages_say_that_an_entry_waits():
    scene = full("AB")
    form = Page.open(scene.organiser, scene.season, "teams/new/")
    assert "Spring is full" in form.text
    done = form.press("Enter the team", name="C", first=0, first_name="Jo", second=0, second_name="Al")
    assert "C is number 1 on the waiting list" in done.text
    assert "X is number 2 on the waiting list" in Page.open(user("x2"), invite(scene, "X")).press("Accept").text


@pytest.mark.parametrize("format_", TEAM_FORMATS)
@pytest.mark.parametrize("divisions", [1, 2])
def test_a_waiting_team_is_in_nothing_from_the_start_to_the_champion(format_, divisions):
    scene = full("ABCD", max_teams=4, accounts=False, format=format_, divisions=divisions, playoff_teams=2)
    players = [Entrant(name="w1"), Entrant(name="w2")]
    Team.objects.filter(pk=actions.enter_team(scene.organiser, scene.season, "Outside", players, 1).pk).update(seed=1)
    actions.start_season(scene.organiser, scene.season)
    assert "Spring: started with 4 teams." in scene.log()
    scene.play_all()
    if scene.season.awaits_seeds:
        actions.start_playoffs(scene.organiser, scene.season)
        scene.play_all()
    season = scene.season
    assert (season.is_finished, waiting(season)) == (True, "Outside")
    assert sorted(row.name for rows in standings(season).values() for row in rows) == list("ABCD")
    for path in ("", "schedule/", "bracket/", "progress/", "projector/", "export/teams.csv", "export/schedule.csv"):
        assert "Outside" not in Page.open(scene.organiser, season, path).soup.get_text(), path


def test_at_the_start_the_list_is_kept_and_its_players_are_told_that():
    scene = full("ABC")
    assert "not in the schedule: C." in Page.open(scene.organiser, scene.season, "start/").text
    actions.start_season(scene.organiser, scene.season)
    assert waiting(scene.season) == "C"
    assert notices("c1")[1:] == ["Spring has started without your team"]


def test_after_the_start_a_free_place_is_the_organizers_to_fill():
    scene = full("ABCD", max_teams=3, start=True)
    actions.withdraw_team(user("a1"), scene.team("A"))
    assert (waiting(scene.season), notices("olga")[-1]) == ("D", "A place is free in Spring")
    Page.open(scene.organiser, scene.season, "teams/").press("Let in").press("Go ahead")
    assert sorted(scene.unplayed()) == [["B", "C"], ["B", "D"], ["C", "D"]]


def test_taking_back_the_start_gives_a_place_that_came_free_to_the_first_in_line():
    scene = full("ABCDE", max_teams=3, start=True)
    actions.withdraw_team(user("a1"), scene.team("A"))
    actions.reopen_season(scene.organiser, scene.season)
    assert (playing(scene.season), waiting(scene.season)) == ("BCD", "E")


def test_a_late_team_past_the_cap_waits():
    scene = full("AB", start=True)
    assert scene.enter("C").status == "waiting"
    assert scene.season.matches.count() == 1


def test_a_bracket_that_has_started_lets_nobody_in():
    scene = full("ABC", start=True, format="knockout")
    with refused("has started"):
        actions.let_in(scene.organiser, scene.team("C"))
    assert waiting(scene.season) == "C"


@pytest.mark.parametrize(
    "leave",
    [
        lambda scene: actions.withdraw_team(user("c1"), scene.team("C")),
        lambda scene: actions.leave_league(user("c1"), scene.league),
    ],
)
def test_a_team_that_stops_waiting_after_the_start_leaves_no_row_in_the_standings(leave):
    leave(scene := full("ABC", start=True))
    assert (scene.season.teams.count(), len(scene.table())) == (2, 2)


def test_a_waiting_player_can_substitute():
    scene = full("ABC", start=True)
    Team.objects.update(division=1)
    match = actions.name_substitute(user("a1"), scene.match("A", "B"), scene.member("a2").pk, scene.member("c1").pk)
    assert scene.member("c1") in match.line_up.values()


@pytest.mark.parametrize(("cap", "expected"), [(2, "CD"), (3, "D"), (None, "")])
def test_the_next_season_carries_the_list_behind_the_teams_that_played(cap, expected):
    scene = full(start=True, accounts=False)
    scene.play_all()
    settings = {"name": "Fall", "first_round": wall_time(days=30), "max_teams": cap}
    following = actions.create_next_season(scene.organiser, scene.season, **settings)
    assert (following.teams.count(), waiting(following)) == (4, expected)


def test_the_list_hears_that_its_season_is_deleted():
    scene = full("ABC")
    actions.delete_season(scene.organiser, scene.season)
    assert notices("c1")[-1] == "Spring is canceled"


@pytest.mark.parametrize("cap", [1, 0, 513, "many"])
def test_a_cap_that_no_season_could_have_is_refused(cap):
    scene = full("")
    answer = api_for(scene.organiser).patch(f"/api/v1/seasons/{scene.season.pk}/", {"max_teams": cap})
    assert (answer.status_code, list(answer.json())) == (400, ["max_teams"])
