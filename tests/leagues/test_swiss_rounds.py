"""Adding a Swiss round, and pairing one again."""

from datetime import timedelta

import pytest

from games.pads import actions as pads
from leagues import actions
from leagues.match_pads.actions import match_pad
from leagues.models import Bye, PairedRound
from leagues.queries.tasks import decisions
from tests.leagues.scenes import Scene, notices, refused, user, wall_time
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


def set_rounds(scene, rounds):
    return actions.update_season(scene.organiser, scene.season, rounds=rounds)


def offers(scene):
    return [task.title for task in decisions(scene.league) if task.kind == "pair_again"]


def play_round(scene):
    for pair in scene.unplayed():
        scene.win(*pair)


def test_a_round_is_added_on_the_seasons_calendar_and_announced():
    scene = Scene(format="swiss")
    assert api_for(scene.organiser).patch(f"/api/v1/seasons/{scene.season.pk}/", {"rounds": 3}).json()["rounds"] == 3
    first, _, third = scene.season.calendar.all()
    assert third.starts_at - first.starts_at == timedelta(days=14)
    assert notices("a1")[-1] == "Spring now has 3 rounds"
    scene.play_all()
    assert scene.season.matches.count() == 6


@pytest.mark.parametrize("playoff_teams", [0, 2])
def test_a_swiss_that_has_been_played_out_takes_another_round_and_gives_it_back(playoff_teams):
    scene = Scene("ABCDE", format="swiss", rounds=2, playoff_teams=playoff_teams, accounts=False)
    scene.play_all()

    def state():
        return scene.season.status, scene.season.awaits_seeds, scene.season.champion, scene.table(), Bye.objects.count()

    before = state()
    added = Page.open(scene.organiser, scene.season).press("Add a round")
    assert (state()[:3], len(scene.unplayed())) == (("running", False, None), 2)
    asked = added.press("Remove Round 3")
    assert len(asked.texts("[data-refusal] li")) == 2
    asked.press("Go ahead")
    assert state() == before


def test_a_second_organizers_stale_button_adds_no_second_round():
    scene = Scene("ABCDEF", format="swiss", accounts=False)
    stale = Page.open(scene.organiser, scene.season.calendar.first())
    set_rounds(scene, 4)
    assert (stale.press("Add a round").status, scene.season.calendar.count()) == (409, 4)


def test_only_added_rounds_that_have_not_begun_are_removed():
    scene = Scene(format="swiss", accounts=False)
    with refused("started with 2 rounds"):
        set_rounds(scene, 1)
    set_rounds(scene, 3)
    assert set_rounds(scene, None).calendar.count() == 2
    set_rounds(scene, 3)
    scene.play_all()
    with refused("Round 3 cannot be removed"):
        set_rounds(scene, 2)


def test_no_round_is_added_past_the_last_opponent_the_playoff_draw_or_the_next_season():
    scene = Scene(format="swiss", playoff_teams=2, accounts=False)
    with refused("4 teams can play at most 3"):
        set_rounds(scene, 4)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    with refused("playoffs are drawn"):
        set_rounds(scene, 3)
    scene = Scene(format="swiss", accounts=False)
    scene.play_all()
    actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    with refused("Summer has already been made"):
        set_rounds(scene, 3)


def test_a_round_robin_ignores_rounds():
    scene = Scene(rounds=7, accounts=False)
    with refused("cannot change"):
        set_rounds(scene, 8)
    assert scene.season.calendar.count() == 3


@pytest.mark.parametrize("venue", ["online", "in_person"])
def test_a_withdrawal_between_rounds_offers_to_pair_again_so_that_no_two_teams_sit_idle(venue):
    scene = Scene("ABCDE", format="swiss", venue=venue)
    play_round(scene)
    assert offers(scene) == []
    landed = Page.open(scene.organiser, scene.team(scene.unplayed()[0][0]), "withdraw/").press("Withdraw the team")
    assert (offers(scene), len(scene.unplayed())) == (["Pair Round 2 of Spring again?"], 1)
    walkover, bye = scene.season.matches.get(outcome="forfeit").winner, Bye.objects.last().team
    assert f"As it is, {' and '.join(sorted([walkover.name, bye.name]))} will sit it out." in landed.text
    assert "Pair Round 2 again?" not in Page.open(user("c1"), scene.season).text
    done = landed.press("Pair it again").press("Go ahead")
    assert (offers(scene), len(scene.unplayed()), Bye.objects.count()) == ([], 2, 1)
    assert "Pair Round 2 again?" not in done.text


def test_a_correction_offers_it_only_if_a_winner_changed():
    scene = Scene(format="swiss")
    play_round(scene)
    scene.win("A", "C", (510, 20))
    assert offers(scene) == []
    scene.win("C", "A")
    assert "Pair Round 2 again? An earlier result has changed" in Page.open(scene.organiser, scene.match("A", "C")).text
    scene.win("A", "C")
    assert offers(scene) == []


def test_the_offer_ends_when_it_is_turned_down_or_a_match_begins():
    scene = Scene("ABCDEFGH", format="swiss", accounts=False)
    actions.withdraw_team(scene.organiser, scene.team("A"))
    Page.open(scene.organiser, scene.season).press("Keep the pairings")
    assert offers(scene) == []
    actions.withdraw_team(scene.organiser, scene.team("B"))
    assert len(offers(scene)) == 1
    pads.record_bids(match_pad(scene.match("C", "G")).key, {"NS": 6, "EW": 6})
    assert offers(scene) == []
    with refused("has not started"):
        actions.pair_again(scene.organiser, scene.season)


def test_a_round_paired_before_the_upgrade_is_offered_too():
    scene = Scene("ABCDE", format="swiss", accounts=False)
    PairedRound.objects.all().delete()
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert len(offers(scene)) == 1


def test_online_a_pairing_that_comes_out_the_same_keeps_its_match():
    scene = Scene("ABCDEFG", format="swiss")
    kept, told = scene.match("A", "D"), notices("a1")
    actions.withdraw_team(scene.organiser, scene.team("F"))
    actions.pair_again(scene.organiser, scene.season)
    assert scene.unplayed() == [["A", "D"], ["B", "E"], ["C", "G"]]
    assert (scene.match("A", "D"), notices("a1")) == (kept, told)


def test_a_division_that_nothing_changed_in_is_left_alone():
    scene = Scene("ABCDEFGHIJ", format="swiss", divisions=2, venue="in_person", accounts=False)
    kept = scene.match("F", "H")
    actions.withdraw_team(scene.organiser, scene.team("A"))
    actions.pair_again(scene.organiser, scene.season)
    assert (scene.match("F", "H"), len(scene.unplayed())) == (kept, 4)
