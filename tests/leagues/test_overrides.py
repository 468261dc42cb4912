"""An organizer's own choice of a table, of opponents and of a division."""

from datetime import timedelta

import pytest

from games.pads import actions as pads
from leagues import actions
from leagues.match_pads.access import pad_path
from leagues.match_pads.actions import match_pad
from leagues.models import Bye
from tests.leagues.scenes import Scene, notices, refused, wall_time
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def swap(scene, one, other, number=1):
    round_ = scene.season.calendar.get(number=number)
    actions.swap_teams(scene.organiser, round_, [scene.team(one).pk, scene.team(other).pk])


def ask_to_swap(scene, one, other, number=1):
    page = Page.open(scene.organiser, scene.season.calendar.get(number=number), "swap/")
    return page.press("Swap the teams", one=scene.team(one).pk, other=scene.team(other).pk)


def tables(scene, number=1):
    matches = scene.season.matches.filter(round__number=number).for_listing()
    return {"".join(sorted(match.home.name + match.away.name)): match.table_number for match in matches}


def test_two_matches_at_one_time_trade_tables_and_both_are_told():
    scene = Scene(venue="in_person", days_between_rounds=0)
    before, later = scene.match("B", "C"), tables(scene, 2)
    path = f"/api/v1/matches/{scene.match('A', 'D').pk}/table/"
    assert api_for(scene.organiser).post(path, {"table_number": 2}).json()["table_number"] == 2
    assert (tables(scene), tables(scene, 2)) == ({"AD": 2, "BC": 1}, later)
    assert notices("b1")[-1] == f"Table 1: {before}"
    assert scene.match("B", "C").sequence > before.sequence


def test_a_table_that_is_free_at_that_time_moves_nobody_else():
    scene = Scene(venue="in_person")
    other = scene.match("B", "C")
    actions.move_match(scene.organiser, other, other.starts_at + timedelta(days=1))
    Page.open(scene.organiser, scene.match("A", "D"), "table/").press("Change the table", table_number=2)
    assert tables(scene) == {"AD": 2, "BC": 2}


def test_only_an_unplayed_match_in_person_has_a_table_to_change():
    with refused("Online matches have no table"):
        actions.set_table((scene := Scene("AB")).organiser, scene.match("A", "B"), 2)
    scene = Scene("AB", venue="in_person")
    with refused("from 1 to 256"):
        actions.set_table(scene.organiser, scene.match("A", "B"), 0)
    with refused("has a result"):
        actions.set_table(scene.organiser, scene.win("A", "B"), 2)


def test_swapped_teams_trade_opponents_at_the_same_tables_with_new_sheets():
    scene = Scene("ABCDEF", format="swiss", venue="in_person")
    actions.set_table(scene.organiser, scene.match("A", "D"), 9)
    actions.name_substitute(scene.organiser, scene.match("A", "D"), scene.member("d1").pk, scene.join("eve").pk)
    old_sheet, told = pad_path(scene.match("A", "D")), len(notices("a1"))
    assert "The teams are swapped" in ask_to_swap(scene, "D", "E").text
    assert tables(scene) == {"AE": 9, "BD": 2, "CF": 3}
    assert notices("a1")[told:] == ["New opponents: A vs. E"]
    assert [member.name for member in scene.match("B", "D").seated("away")] == ["eve", "d2"]
    assert client_for().get(old_sheet).status_code == 404


def test_a_time_that_two_teams_agreed_does_not_pass_to_a_third():
    scene = Scene(format="swiss")
    match = scene.match("A", "C")
    actions.move_match(scene.organiser, match, match.starts_at + timedelta(days=1))
    swap(scene, "C", "D")
    assert scene.match("A", "D").starts_at == match.round.starts_at


def test_a_swiss_bye_can_change_hands_and_a_second_is_asked_about():
    scene = Scene("ABC", format="swiss")
    swap(scene, "C", "A")
    assert (scene.unplayed(), Bye.objects.get().team.name) == ([["B", "C"]], "A")
    assert notices("a1")[-1] == "You have a bye"
    scene.win("B", "C")
    rematch, second_bye = ask_to_swap(scene, "A", "C", 2).texts("[data-refusal] li")
    assert rematch.endswith("will be a rematch: they also meet in Round 1.")
    assert second_bye == "A has already had a bye, and will win with another."


def test_teams_left_idle_by_a_withdrawal_can_meet_once_the_round_has_begun():
    scene = Scene("ABCDE", format="swiss")
    pads.record_bids(match_pad(scene.match("B", "D")).key, {"NS": 6, "EW": 6})
    actions.withdraw_team(scene.organiser, scene.team("C"))
    swap(scene, "C", "E")
    assert (scene.unplayed(), Bye.objects.count()) == ([["B", "D"], ["A", "E"]], 0)
    assert not any(won or lost for _, _, won, lost in scene.table())


def test_two_walkovers_become_one_match():
    scene = Scene("ABCDEF", format="swiss")
    for team in "DE":
        actions.withdraw_team(scene.organiser, scene.team(team))
    swap(scene, "D", "B")
    assert (scene.unplayed(), scene.season.matches.count()) == ([["C", "F"], ["A", "B"]], 2)


def test_a_round_robin_swap_says_who_will_meet_twice_and_who_never_and_swapping_back_asks_nothing():
    scene = Scene()
    before, asked = sorted(scene.unplayed()), ask_to_swap(scene, "D", "C")
    warnings = asked.texts("[data-refusal] li")
    assert [sum(words in each for each in warnings) for words in ("no longer be played", "a rematch")] == [2, 2]
    asked.press("Go ahead")
    assert set(tables(scene)) == {"AC", "BD"}
    assert "The teams are swapped" in ask_to_swap(scene, "D", "C").text
    assert sorted(scene.unplayed()) == before


def test_a_resting_team_can_take_a_place_in_a_round_robin():
    scene = Scene("ABC")
    swap(scene, "A", "B")
    assert set(tables(scene)) == {"AC"}


@pytest.mark.parametrize("format_", ["knockout", "double_knockout"])
def test_in_a_bracket_teams_trade_seeds_even_with_a_bye(format_):
    scene = Scene("ABCDE", format=format_)
    swap(scene, "B", "E")
    assert sorted(scene.unplayed()) == [["B", "D"], ["C", "E"]]
    scene.win("B", "D")
    with refused("has begun"):
        swap(scene, "B", "E")
    with refused("only in a bracket's first round"):
        swap(scene, "A", "E", 2)


def test_playoff_teams_trade_seeds():
    scene = Scene(playoff_teams=4, accounts=False)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    swap(scene, "C", "D", 4)
    assert sorted(scene.unplayed()) == [["A", "C"], ["B", "D"]]


@pytest.mark.parametrize(
    ("teams", "words"),
    [("AA", "two different"), ("AC", "play each other"), ("AE", "different divisions"), ("EF", "has begun")],
)
def test_a_swap_that_cannot_be_made_says_why(teams, words):
    scene = Scene("ABCDEFGH", format="swiss", divisions=2, accounts=False)
    scene.win("F", "H")
    with refused(words):
        swap(scene, *teams)


def test_a_promotion_is_overruled_from_the_teams_page_until_the_start():
    scene = Scene("ABCDEF", divisions=2)
    scene.play_all()
    summer = actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    relegated, promoted = (summer.teams.get(name=name) for name in "CD")
    assert Page.open(scene.organiser, summer, "teams/").soup.select(f"a[href='/teams/{relegated.pk}/division/']")
    assert "Relegated" not in Page.open(scene.organiser, relegated, "division/").press("Save", division=1).text
    assert notices("c1")[-1] == "C is in division 1"
    api, path = api_for(scene.organiser), f"/api/v1/teams/{promoted.pk}/division/"
    assert api.post(path, {"division": 3}).json() == {"division": ["Choose a division from 1 to 2."]}
    assert api.post(path, {"division": 2}).json()["division"] == 2
    actions.start_season(scene.organiser, summer)
    assert sorted(summer.teams.filter(division=1).values_list("name", flat=True)) == ["A", "B", "C"]
    with refused("divisions are fixed"):
        actions.set_division(scene.organiser, promoted, 1)
