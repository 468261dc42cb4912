"""Entering a mixer, its rounds and standings, and coming and going."""

from collections import Counter
from contextlib import suppress
from itertools import chain
from random import Random

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.champions import title_of
from leagues.models import Bye, Event, LogEntry, Notice
from leagues.models.match import with_a_team
from leagues.queries.players import ratings
from leagues.queries.teams import withdrawn_ids
from tests.leagues.mixers import NAMES, Mixer, names_in
from tests.leagues.scenes import Scene, refused, user

pytestmark = pytest.mark.django_db


def test_a_mixer_runs_round_by_round_with_new_partners_and_fair_rests():
    scene, partners, rests = Mixer(10, rounds=5), Counter(), []
    for _ in range(5):
        assert sorted(chain(*scene.tables(), scene.sitting_out())) == NAMES[:10]
        partners.update(frozenset(side) for table in scene.tables() for side in (table[:2], table[2:]))
        rests += scene.sitting_out()
        scene.play_round()
    assert scene.season.is_finished
    assert (len(partners), sorted(rests)) == (20, NAMES[:10])
    assert {row.played for row in scene.rows().values()} == {4}


def test_all_four_get_the_result_and_a_rating_and_sitting_out_is_nothing():
    scene = Mixer(5)
    (table,), (resting,) = scene.tables(), scene.sitting_out()
    scene.play(scene.matches()[0], (310, 505))
    rows = scene.rows()
    assert [(rows[name].rank, rows[name].record, rows[name].points_for) for name in [*table, resting]] == [
        *[(3, "0–1", 310)] * 2,
        *[(1, "1–0", 505)] * 2,
        (5, "0–0", 0),
    ]
    assert set(ratings(scene.league)) == {scene.member(name).pk for name in table}


def test_a_forfeit_counts_for_both_partners():
    scene = Mixer(4)
    (match,) = scene.matches()
    actions.rule(scene.organiser, match, "forfeit", "Left.", winner="away")
    assert [scene.rows()[name].won for name in names_in(match)] == [0, 0, 1, 1]


def test_the_champion_is_one_person_with_every_match_that_they_played():
    scene = Mixer(4)
    for _ in range(3):
        (match,) = scene.matches()
        scene.play(match, (500, 300) if "dee" in names_in(match)[:2] else (300, 500))
    title = title_of(scene.season)
    assert (title.team.name, title.won, title.how) == ("dee", 3, "Finished first of 4 players.")
    assert sorted(each.partner.name for each in title.matches) == ["ann", "bob", "cyd"]


def test_ranking_by_points_can_be_chosen_at_any_time():
    scene = Mixer(8)
    first, second = scene.matches()
    scene.play(first, (510, 500))
    scene.play(second, (250, 100))
    assert scene.rows()[first.east.name].rank == 5
    actions.update_season(scene.organiser, scene.season, rank_by="points")
    assert scene.rows()[first.east.name].rank == 3


def test_it_takes_four_to_start():
    with refused("at least 4 players, and this one has 3"):
        Mixer(3)


def test_an_entry_has_as_many_players_as_the_format_says():
    mixer, league = Mixer(0, start=False), Scene("", start=False)
    with refused("one player, not 2"):
        actions.enter_team(mixer.organiser, mixer.season, "", [Entrant(name="a"), Entrant(name="b")])
    with refused("two players, not 1"):
        actions.enter_team(league.organiser, league.season, "", [Entrant(name="a")])


def test_a_member_enters_themselves_once_and_nobody_else():
    scene = Mixer(0, start=False)
    ann, bob = scene.join("ann"), scene.join("bob")
    assert actions.enter_team(ann.user, scene.season, "", [Entrant(member=ann.pk)]).is_active
    with refused("ann is already entered"):
        actions.enter_team(ann.user, scene.season, "", [Entrant(member=ann.pk)])
    with pytest.raises(PermissionDenied, match="only yourself"):
        actions.enter_team(ann.user, scene.season, "", [Entrant(member=bob.pk)])
    with refused("need no partner"):
        actions.seek_partner(bob.user, scene.season)


def test_a_season_that_becomes_a_mixer_enters_those_who_wanted_a_partner():
    scene = Scene("", start=False)
    actions.seek_partner(scene.join("ann").user, scene.season)
    season = actions.update_season(scene.organiser, scene.season, format="mixer")
    assert ([team.name for team in season.teams.all()], season.partner_requests.count()) == (["ann"], 0)
    with refused("single players have entered"):
        actions.update_season(scene.organiser, season, format="swiss")


def test_a_mixer_can_be_longer_than_a_swiss():
    assert Mixer(4, rounds=23).season.calendar.count() == 23
    with refused("less than or equal to 20"):
        Scene("", start=False, format="swiss", rounds=21)


def test_a_finished_mixer_goes_on_when_a_round_is_added():
    scene = Mixer(6, rounds=1)
    rested = scene.sitting_out()
    scene.play_round()
    assert not actions.update_season(scene.organiser, scene.season, rounds=2).is_finished
    assert set(rested) < set(scene.tables()[0])


def test_latecomers_sit_out_a_waiting_round_until_they_make_a_table_and_nobody_else_moves():
    scene = Mixer(6)
    (first,) = scene.matches()
    scene.enter("gus")
    assert len(scene.sitting_out()) == 3
    scene.enter("hal")
    assert ([match.table_number for match in scene.matches()], scene.sitting_out()) == ([1, 2], [])
    assert scene.matches()[0] == first


def test_someone_who_comes_during_a_round_plays_the_next():
    scene = Mixer(7)
    actions.call_round(scene.organiser, scene.matches()[0].round)
    scene.enter("hal")
    scene.enter("ida")
    assert len(scene.matches()) == 1
    scene.play_round()
    assert {"hal", "ida"} < set(chain(*scene.tables()))


def test_nobody_is_added_once_the_last_round_has_begun():
    scene = Mixer(4, rounds=1)
    actions.call_round(scene.organiser, scene.matches()[0].round)
    with refused("Add a round first"):
        scene.enter("eve")


def test_whoever_sits_out_takes_the_seat_of_someone_who_leaves():
    scene = Mixer(9)
    (first, second), (resting,) = scene.tables(), scene.sitting_out()
    scene.leave(first[3])
    assert (scene.tables(), scene.sitting_out()) == ([[*first[:3], resting], second], [])


def test_with_nobody_free_the_other_three_sit_out_and_lose_nothing():
    scene = Mixer(8)
    first, second = scene.tables()
    scene.leave(first[1])
    assert (scene.tables(), scene.sitting_out()) == ([second], sorted({*first} - {first[1]}))
    scene.play_round()
    assert sum(scene.rows()[name].played for name in first) == 0
    assert set(first) - set(scene.tables()[0]) == {first[1]}


def test_results_stand_for_someone_who_leaves_and_for_their_partners():
    scene = Mixer(8)
    match = scene.matches()[0]
    scene.play(match)
    with refused("shared with partners"):
        actions.withdraw_team(scene.organiser, match.home, void=True, reason="Why not.")
    scene.leave(match.north.name)
    scene.play_round()
    assert [scene.rows()[name].won for name in names_in(match)] == [1, 1, 0, 0]
    assert match.north.name not in chain(*scene.tables(), scene.sitting_out())


def test_a_match_that_has_begun_stands_when_one_of_its_players_leaves():
    scene = Mixer(5, venue="online")
    (match,) = scene.matches()
    actions.record_result(match.south.user, match, [GameScore(500, 1)])
    scene.leave(match.south.name)
    actions.confirm_result(match.west.user, match)
    assert scene.rows()[match.south.name].won == 1


def test_someone_who_left_can_come_back_even_if_that_had_ended_the_mixer():
    scene = Mixer(4)
    scene.play_round()
    scene.leave("ann")
    assert scene.season.is_finished
    with refused("bring them back instead"):
        scene.enter("ann")
    actions.reinstate_team(scene.organiser, scene.team("ann"))
    assert (scene.matches()[0].label, sorted(scene.tables()[0])) == ("Round 2", NAMES[:4])


def test_someone_who_has_left_the_league_is_not_drawn_again():
    scene = Mixer(5, venue="online")
    actions.leave_league(user("ann"), scene.league)
    scene.play_round()
    assert (sorted(scene.tables()[0]), scene.sitting_out()) == (NAMES[1:5], [])


def test_an_organizer_swaps_a_player_with_an_opponent_or_with_someone_sitting_out():
    scene = Mixer(5)
    ((north, south, east, west),), (resting,) = scene.tables(), scene.sitting_out()

    def swap(*names):
        actions.swap_teams(scene.organiser, scene.matches()[0].round, [scene.team(name).pk for name in names])

    with refused("are partners"):
        swap(north, south)
    swap(south, east)
    swap(west, resting)
    assert (scene.tables(), scene.sitting_out()) == ([[north, east, south, resting]], [west])


def test_a_waiting_round_is_drawn_again_and_a_start_is_taken_back():
    scene = Mixer(6)
    before = scene.matches()
    actions.pair_again(scene.organiser, scene.season)
    assert (scene.matches() != before, len(scene.sitting_out())) == (True, 2)
    assert actions.reopen_season(scene.organiser, scene.season).teams.count() == 6


def test_the_next_mixer_begins_with_the_same_people():
    scene = Mixer(5, rounds=1)
    scene.play_round()
    following = actions.create_next_season(scene.organiser, scene.season, name="Next")
    assert sorted(team.name for team in following.teams.all()) == NAMES[:5]


def test_an_entry_follows_its_players_name_and_no_stored_text_holds_it():
    scene = Mixer(5, venue="online")
    scene.play_round()
    scene.play_round()
    actions.rename_member(scene.organiser, scene.member("ann"), "Annette")
    stored = [*Event.objects.values_list("figures"), *LogEntry.objects.values_list("text")]
    assert "ann" not in str([*stored, *Notice.objects.values_list("title", "text")])
    assert "Annette" in scene.rows()
    assert "Annette" in " ".join(scene.log())


def test_players_who_are_called_by_numbers_spoil_no_date_or_round():
    scene = Mixer(0, start=False, first_round="2031-01-02T03:00")
    for name in ("1", "01", "00", "2031"):
        scene.enter(name)
    actions.start_season(scene.organiser, scene.season)
    actions.move_round(scene.organiser, round_ := scene.matches()[0].round, round_.starts_at)
    actions.rename_member(scene.organiser, scene.member("1"), "Ann")
    assert "Round 1 moved to Thursday, January 2" in scene.log()[-1]


@pytest.mark.parametrize("seed", range(2))
def test_whoever_comes_and_goes_nobody_is_at_two_tables_and_every_result_counts_for_four(seed):
    random, scene = Random(seed), Mixer(7 + seed, rounds=30)
    boss = scene.organiser

    def anyone():
        return random.choice(list(scene.season.teams.all()))

    def any_match():
        return random.choice(list(scene.season.matches.in_full().reverse()[:4]))

    moves = [
        *[lambda: scene.play(any_match())] * 2,
        scene.play_round,
        lambda: scene.enter(f"late{random.random()}"),
        lambda: actions.withdraw_team(boss, anyone()),
        lambda: actions.reinstate_team(boss, anyone()),
        lambda: actions.swap_teams(boss, any_match().round, [anyone().pk, anyone().pk]),
        lambda: actions.pair_again(boss, scene.season),
        lambda: actions.call_round(boss, any_match().round),
        lambda: actions.rule(boss, any_match(), random.choice(["replay", "void", "double_forfeit"]), "So."),
    ]
    for _ in range(50):
        with suppress(ValidationError):
            random.choice(moves)()
        matches, byes = list(scene.season.matches.in_full()), Bye.objects.values_list("round", "team")
        places = [*byes, *((match.round_id, team) for match in matches for team in match.team_ends)]
        assert len(set(places)) == len(places)
        assert all(str(match) == "{} & {} vs. {} & {}".format(*names_in(match)) for match in matches)
        assert not scene.season.matches.unplayed().filter(with_a_team(withdrawn_ids(scene.season))).exists()
        counted = sum(match.status == "final" for match in matches)
        assert sum(row.played for row in scene.rows().values()) == 4 * counted
        assert scene.season.is_finished or any(match.is_unplayed for match in matches)
