"""Undoing a withdrawal."""

from datetime import timedelta

import pytest

from games.pads import actions as pads
from leagues import actions
from leagues.actions import Entrant
from leagues.events import kinds, record
from leagues.match_pads.actions import match_pad
from leagues.models import Match, Team
from leagues.services import outcomes
from tests.leagues.scenes import Scene, end_of, entered, finish, fresh, notices, refused, user
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def withdraw(scene, team, void=False):
    actions.withdraw_team(scene.organiser, scene.team(team), void=void, reason="Gone.")


def reinstate(scene, team, **options):
    actions.reinstate_team(scene.organiser, scene.team(team), **options)


def state(scene):
    columns = "home", "away", "status", "outcome", "winner", "home_points", "home_games", "north", "east", "starts_at"
    games = "number", "reported", "home", "away", "winner", "game", "north", "south", "east", "west", "ended_by"
    matches = scene.season.matches.all()
    played = [list(match.games.values_list(*games)) for match in matches]
    return scene.table(), scene.season.status, list(matches.values_list(*columns, "dispute", "reported_by")), played


@pytest.mark.parametrize("void", [False, True])
def test_reinstating_brings_back_results_reports_and_the_games_of_an_unfinished_series(void):
    scene = Scene("ABCDEF", best_of=3)
    scene.win("A", "B")
    finish(scene.match("A", "C"), "C")
    actions.dispute_result(user("d1"), scene.win("A", "D", by="a1"), "Not so.")
    actions.name_substitute(scene.organiser, scene.match("A", "E"), scene.member("a1").pk, scene.join("eve").pk)
    scene.rule("A", "F", "forfeit", winner=end_of(scene.match("A", "F"), "F"))
    before = state(scene)
    withdraw(scene, "A", void)
    assert state(scene) != before
    answer = api_for(scene.organiser).post(f"/api/v1/teams/{scene.team('A').pk}/reinstate/").json()
    assert (answer["status"], answer["voided"]) == ("active", False)
    assert state(scene) == before


def test_what_a_voiding_keeps_holds_no_players_name():
    scene = Scene("BC", start=False)
    team = actions.enter_team(
        scene.organiser, scene.season, "", [Entrant(member=scene.join(n).pk) for n in ("ann", "bo")]
    )
    actions.start_season(scene.organiser, scene.season)
    scene.win("B", team.name, by="b1")
    disputed = scene.win(team.name, "B", by="ann")
    withdraw(scene, "B", void=True)
    assert "ann" not in str(list(Match.objects.values_list("before_withdrawal")))
    reinstate(scene, "B")
    assert "ann & bo beat B" in fresh(disputed).dispute


def test_the_team_and_its_opponents_are_told_and_calendars_follow():
    scene = Scene("ABC")
    withdraw(scene, "A")
    canceled = scene.match("A", "B")
    reinstate(scene, "A")
    assert (notices("a1")[-1], notices("b1")[-1]) == ("A is back in Spring", f"Back on: {canceled}")
    assert scene.match("A", "B").sequence > canceled.sequence
    assert scene.match("A", "B").remind_at
    with refused("has not withdrawn"):
        reinstate(scene, "A")


def test_a_ruling_made_since_the_withdrawal_stands():
    scene = Scene("ABC")
    withdraw(scene, "A")
    scene.rule("A", "B", "double_forfeit")
    reinstate(scene, "A")
    assert (scene.match("A", "B").outcome, scene.match("A", "C").status) == ("double_forfeit", "scheduled")


@pytest.mark.parametrize("order", ["AB", "BA"])
@pytest.mark.parametrize("void", [False, True])
def test_a_match_of_two_withdrawn_teams_comes_back_with_the_second(order, void):
    scene = Scene()
    before = state(scene)
    withdraw(scene, "A")
    withdraw(scene, "B", void)
    reinstate(scene, order[0])
    assert scene.match("A", "B").winner == (None if void and order == "AB" else scene.team(order[0]))
    reinstate(scene, order[1])
    assert state(scene) == before


def test_a_match_catches_up_with_its_round_its_players_and_its_table():
    scene = Scene(venue="in_person")
    match, other = scene.match("A", "D"), scene.match("B", "C")
    withdraw(scene, "A")
    actions.set_table(scene.organiser, other, match.table_number)
    actions.move_round(scene.organiser, match.round, moved := match.starts_at + timedelta(days=1))
    actions.replace_player(scene.organiser, scene.team("D"), scene.member("d1").pk, Entrant(name="Dot"))
    reinstate(scene, "A")
    back = scene.match("A", "D")
    assert (back.starts_at, back.table_number) == (moved, 2)
    assert [member.name for member in back.seated(end_of(back, "D"))] == ["Dot", "d2"]


def test_a_team_that_joined_a_round_robin_meanwhile_gets_its_match():
    scene = Scene("ABC")
    actions.remove_match(scene.organiser, scene.match("A", "B"))
    withdraw(scene, "A")
    scene.enter("D")
    reinstate(scene, "A")
    assert sorted(map("".join, scene.unplayed())) == ["AC", "AD", "BC", "BD", "CD"]


@pytest.mark.parametrize(("round_limit", "meetings"), [(10, 1), (2, 0)])
def test_a_limit_of_rounds_spares_that_match_only_if_it_cut_the_late_teams_schedule(round_limit, meetings):
    scene = Scene("ABCDEF", accounts=False, round_limit=round_limit)
    withdraw(scene, "A")
    scene.enter("G")
    reinstate(scene, "A")
    assert scene.unplayed().count(["A", "G"]) == meetings


def test_a_team_is_reinstated_past_the_cap_only_after_a_warning():
    scene = Scene("ABC", max_teams=3)
    withdraw(scene, "A")
    scene.enter("D")
    assert "Spring is full" in Page.open(scene.organiser, scene.team("A"), "reinstate/").press("Reinstate").text


def test_nobody_is_a_no_show_for_a_time_that_passed_while_the_team_was_out(later):
    scene = Scene()
    withdraw(scene, "A")
    later(days=4)
    reinstate(scene, "A")
    assert (scene.match("A", "D").had_notice, scene.match("A", "B").had_notice) == (False, True)


def test_a_player_who_has_joined_another_team_is_replaced_first():
    scene = Scene()
    withdraw(scene, "A")
    a1 = scene.member("a1").pk
    actions.replace_player(scene.organiser, scene.team("B"), scene.member("b1").pk, Entrant(member=a1))
    with refused("a1 now plays for B"):
        reinstate(scene, "A")
    assert "a1 now plays for B" in Page.open(scene.organiser, scene.team("A")).text
    with refused("a2 is already on A"):
        actions.replace_player(scene.organiser, scene.team("A"), a1, Entrant(name="a2"))
    actions.replace_player(scene.organiser, scene.team("A"), a1, Entrant(name="Al"))
    reinstate(scene, "A")
    assert sorted(member.name for member in scene.match("A", "B").line_up.values()) == ["Al", "a1", "a2", "b2"]


def test_a_reinstated_player_no_longer_substitutes_for_a_rival():
    scene = Scene()
    withdraw(scene, "A")
    actions.name_substitute(scene.organiser, scene.match("B", "C"), scene.member("b1").pk, scene.member("a1").pk)
    reinstate(scene, "A")
    assert scene.member("b1") in scene.match("B", "C").line_up.values()


@pytest.fixture(params=[("swiss", "BD", "AC"), ("knockout", "BC", "AD"), ("double_knockout", "BC", "AD")])
def moved_on(request):
    """A's withdrawal was the last result of the first round."""
    format_, played, forfeited = request.param
    scene = Scene(format=format_)
    scene.win(*played)
    withdraw(scene, "A")
    scene.forfeited = list(forfeited)
    return scene


def test_a_later_pairing_stands_in_the_way_unless_it_may_be_canceled(moved_on):
    with refused("was paired after A withdrew"):
        reinstate(moved_on, "A")
    reinstate(moved_on, "A", pair_again=True)
    assert (moved_on.unplayed(), moved_on.season.matches.count()) == ([moved_on.forfeited], 2)
    assert sum(won for _, _, won, _ in moved_on.table()) == 1


def test_the_page_asks_before_it_cancels_a_later_pairing(moved_on):
    later = moved_on.season.matches.unplayed().first()
    asked = Page.open(moved_on.organiser, moved_on.team("A"), "reinstate/").press("Reinstate the team")
    assert f"{later} ({later.label}) will be canceled" in asked.text
    assert "A is back in Spring" in asked.press("Go ahead").text


def test_it_is_too_late_once_a_later_pairing_has_begun(moved_on):
    pads.record_bids(match_pad(moved_on.season.matches.unplayed().first()).key, {"NS": 6, "EW": 6})
    with refused("too late to reinstate A"):
        reinstate(moved_on, "A", pair_again=True)


def test_a_swiss_team_that_forfeited_nothing_rejoins_from_the_next_round():
    scene = Scene("ABCDEF", format="swiss", accounts=False)
    scene.win("A", "D")
    withdraw(scene, "A")
    scene.win("B", "E")
    scene.win("C", "F")
    first, *rest = scene.unplayed()
    scene.win(*first)
    reinstate(scene, "A")
    for pair in rest:
        scene.win(*pair)
    assert any("A" in pair for pair in scene.unplayed())


def test_playoffs_drawn_from_the_forfeits_are_taken_back():
    scene = Scene("ABC", playoff_teams=2)
    scene.win("B", "C")
    withdraw(scene, "A")
    actions.start_playoffs(scene.organiser, scene.season)
    with refused("paired after A withdrew"):
        reinstate(scene, "A")
    reinstate(scene, "A", pair_again=True)
    assert (scene.season.brackets.count(), len(scene.unplayed()), scene.season.awaits_seeds) == (0, 2, False)


def test_a_season_that_the_withdrawal_finished_goes_on():
    scene = Scene("AB", format="knockout")
    withdraw(scene, "A")
    reinstate(scene, "A")
    assert (scene.season.status, scene.season.champion) == ("running", None)


def as_stored_by_the_first_release():
    Match.objects.update(before_withdrawal=None)
    Team.objects.update(withdrawn_at=None)


def test_an_unrecorded_withdrawal_gives_back_the_forfeits_that_no_ruling_or_no_show_explains():
    scene = Scene("ABCDE")
    scene.rule("A", "B", "forfeit", winner=end_of(scene.match("A", "B"), "B"))
    missed, moved = scene.match("A", "C"), scene.match("A", "D")
    outcomes.forfeit(missed, end_of(missed, "C"))
    record(kinds.NO_SHOW, missed, end=end_of(missed, "C"))
    actions.move_match(scene.organiser, moved, moved.round.starts_at)
    before = state(scene)
    withdraw(scene, "A")
    as_stored_by_the_first_release()
    reinstate(scene, "A")
    assert state(scene) == before


def test_an_unrecorded_voiding_warns_that_its_scores_are_gone():
    scene = Scene("ABC")
    scene.win("A", "B")
    withdraw(scene, "A", void=True)
    as_stored_by_the_first_release()
    asked = Page.open(scene.organiser, scene.team("A"), "reinstate/").press("Reinstate the team")
    assert "erased the scores of A" in asked.text
    asked.press("Go ahead")
    assert len(scene.unplayed()) == 3


@pytest.mark.django_db(transaction=True)
def test_many_forfeits_are_undone_in_steps(monkeypatch):
    monkeypatch.setattr("leagues.actions.undoing.RESTORED_A_STEP", 2)
    scene = entered(6)
    actions.start_season(scene.organiser, scene.season)
    withdraw(scene, "Team 0")
    reinstate(scene, "Team 0")
    assert len(scene.unplayed()) == 15
