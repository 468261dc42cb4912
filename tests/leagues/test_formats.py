from collections import Counter

import pytest

from games.pads import actions as pads
from leagues import actions
from leagues.actions import Entrant
from leagues.match_pads.actions import match_pad
from leagues.models import Bye
from leagues.queries.brackets import filled_brackets
from leagues.queries.tasks import decisions
from tests.leagues.scenes import Scene, finish, get_ready, notices, refused, wall_time

pytestmark = pytest.mark.django_db


def names(teams="ABCD", **settings):
    return Scene(teams, accounts=False, **settings)


def play_round(scene):
    for pair in scene.unplayed():
        scene.win(*pair)


def test_five_teams_play_ten_matches_in_five_rounds_and_a_bye_is_nothing():
    scene = names("ABCDE")
    matches = scene.season.matches.for_listing()
    assert Counter(match.round.number for match in matches) == dict.fromkeys(range(1, 6), 2)
    assert Counter(match.home.name for match in matches) == dict.fromkeys("ABCDE", 2)
    scene.play_all()
    assert scene.table() == [(rank, name, 5 - rank, rank - 1) for rank, name in enumerate("ABCDE", 1)]
    assert (scene.season.status, scene.season.champion.name) == ("finished", "A")


def test_the_second_leg_repeats_the_first_with_sides_swapped():
    played = set(names(legs=2).season.matches.values_list("round__number", "home", "away"))
    assert len(played) == 12
    assert {(k + 3, away, home) for k, home, away in played if k <= 3} == {match for match in played if match[0] > 3}


@pytest.mark.parametrize(
    ("zone", "first", "expected"),
    [
        ("America/New_York", "2027-03-10T20:30", ["2027-03-11T01:30", "2027-03-18T00:30"]),
        ("America/New_York", "2027-03-07T02:30", ["2027-03-07T07:30", "2027-03-14T07:30"]),
        ("Europe/Paris", "2027-10-24T02:30", ["2027-10-24T00:30", "2027-10-31T00:30"]),
    ],
)
def test_matches_keep_the_leagues_wall_time_across_a_clock_change(zone, first, expected):
    season = names("AB", legs=2, first_round=first, league={"time_zone": zone}).season
    assert [f"{match.starts_at:%Y-%m-%dT%H:%M}" for match in season.matches.all()] == expected


def test_five_swiss_teams_get_three_different_byes_each_a_win_and_no_rematch():
    scene = names("ABCDE", format="swiss", rounds=3)
    assert scene.season.matches.count() == 2
    scene.play_all()
    assert len(set(Bye.objects.values_list("team", flat=True))) == 3
    assert len({frozenset(pair) for pair in scene.season.matches.values_list("home", "away")}) == 6
    assert {won + lost for _, _, won, lost in scene.table()} == {3}
    assert scene.season.is_finished


def test_a_swiss_round_waits_for_a_reported_result_to_count():
    scene = Scene(format="swiss")
    scene.win("A", "C")
    scene.win("B", "D", by="b1")
    assert scene.season.matches.count() == 2
    actions.confirm_result(scene.organiser, scene.match("B", "D"))
    assert scene.unplayed() == [["A", "B"], ["C", "D"]]
    assert notices("a1")[-1] == f"Your next match: {scene.match('A', 'B')}"


def test_a_swiss_bye_counts_once_its_division_has_played_the_round():
    scene = names("ABCDEFGHIJ", format="swiss", divisions=2)

    def wins(team):
        return next(won for level in (1, 2) for _, name, won, _ in scene.table(level) if name == team)

    scene.win("A", "C")
    assert (wins("E"), wins("J")) == (0, 0)
    scene.win("B", "D")
    assert (wins("E"), wins("J")) == (1, 0)
    assert sum(won for _, _, won, _ in scene.table()) == 3
    scene.rule("B", "D", "replay")
    assert wins("E") == 1


def test_more_swiss_rounds_than_opponents_are_refused():
    with refused("4 teams can play at most 3 Swiss rounds"):
        names(format="swiss", rounds=4)


@pytest.mark.parametrize(("venue", "first_round"), [("online", 3), ("in_person", 2)])
def test_a_late_team_joins_a_swiss_from_the_next_round_that_has_not_begun(venue, first_round):
    scene = names("ABCDE", format="swiss", rounds=3, venue=venue)
    play_round(scene)
    late = scene.enter("F", accounts=False)
    scene.play_all()
    assert scene.season.matches.of_team(late).first().round.number == first_round
    with refused("too late to add a team"):
        scene.enter("G", accounts=False)


def test_a_knockout_match_appears_once_both_its_teams_are_known():
    scene = names("ABCDEF", format="knockout", best_of=3)
    assert scene.unplayed() == [["D", "E"], ["C", "F"]]
    scene.win("E", "D")
    assert (scene.match("A", "E").label, scene.match("A", "E").best_of) == ("Semifinal", 3)
    assert scene.unplayed() == [["C", "F"], ["A", "E"]]
    scene.play_all()
    assert (scene.season.champion.name, scene.season.matches.count()) == ("A", 5)


def test_of_seven_teams_the_loser_of_four_against_five_goes_to_the_second_losers_round():
    scene = names("ABCDEFG", format="double_knockout")
    scene.win("D", "E")
    slots = {filled.slot.key: filled for filled in filled_brackets(scene.season)[0].slots}
    assert (slots["L1.1"].home.bye, slots["L1.1"].match) == (True, None)
    assert (slots["L2.1"].away.team.name, slots["L2.1"].home.team) == ("E", None)


def test_a_double_knockouts_final_is_replayed_if_the_unbeaten_team_loses_it():
    scene = names("AB", format="double_knockout")
    scene.win("A", "B")
    scene.win("B", "A")
    assert (scene.match("A", "B").label, scene.season.champion) == ("Final, replayed", None)
    scene.win("B", "A")
    assert scene.season.champion.name == "B"


def test_playoffs_have_their_own_size_dates_and_length_and_never_count_in_the_table():
    scene = Scene(playoff_teams=2, playoff_best_of=3)
    with refused("when every match is decided"):
        actions.start_playoffs(scene.organiser, scene.season)
    for winner, loser, points in [("A", "B", 490), ("C", "A", 0), ("A", "D", 490), ("B", "C", 0), ("B", "D", 0)]:
        scene.win(winner, loser, (500, points))
    scene.win("D", "C")
    table = scene.table()
    assert table[:2] == [(1, "A", 2, 1), (2, "B", 2, 1)]
    assert [task.kind for task in decisions(scene.league)] == ["seeds"]
    assert notices("olga") == ["The playoffs are ready"]

    actions.start_playoffs(scene.organiser, scene.season, first_round="2027-05-01T15:00")
    final = scene.match("A", "B")
    assert (final.label, final.best_of, f"{final.starts_at:%d %b %H:%M}") == ("Final", 3, "01 May 15:00")
    scene.win("B", "A")
    assert (scene.table(), scene.season.champion.name) == (table, "B")


def test_teams_level_for_the_last_playoff_place_go_by_a_logged_draw():
    scene = names("ABC", playoff_teams=2)
    for winner, loser in ("AB", "BC", "CA"):
        scene.win(winner, loser)
    actions.start_playoffs(scene.organiser, scene.season)
    (drawn,) = (line.rpartition(": ")[2].rstrip(".").split(", ") for line in scene.log() if "drawn" in line)
    assert sorted(drawn) == ["A", "B", "C"]
    assert scene.unplayed() == [sorted(drawn[:2])]


def test_the_organiser_may_change_the_seeds_and_take_an_unplayed_draw_back():
    scene = names(playoff_teams=2)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season, {scene.team("B").pk: 9})
    assert scene.unplayed() == [["A", "C"]]
    assert actions.cancel_playoff_draw(scene.organiser, scene.season).awaits_seeds
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("B", "A")
    with refused("which has begun"):
        actions.cancel_playoff_draw(scene.organiser, scene.season)


def test_fourteen_teams_make_four_divisions_that_play_apart():
    season = names("ABCDEFGHIJKLMN", divisions=4).season
    assert Counter(season.teams.values_list("division", flat=True)) == {1: 4, 2: 4, 3: 3, 4: 3}
    assert all(match.home.division == match.away.division == match.division for match in season.matches.for_listing())


def test_the_next_season_proposes_promotion_and_relegation_which_the_organiser_may_overrule():
    scene = names("ABCDEF", divisions=2)
    with refused("not finished"):
        actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    scene.play_all()
    summer = actions.create_next_season(scene.organiser, scene.season, name="Summer", first_round=wall_time(days=90))
    assert dict(summer.teams.values_list("name", "division")) == {"A": 1, "B": 1, "D": 1, "C": 2, "E": 2, "F": 2}
    actions.start_season(scene.organiser, summer, divisions={summer.teams.get(name="C").pk: 1})
    assert sorted(summer.teams.filter(division=2).values_list("name", flat=True)) == ["E", "F"]


def test_an_afternoon_in_a_hall_has_table_numbers_and_no_timers(later, mailoutbox):
    scene = Scene(format="swiss", venue="in_person", days_between_rounds=0, first_round=wall_time(days=2))
    sent = len(mailoutbox)
    for _ in range(3):
        later(hours=23, minutes=45)
    assert list(scene.season.matches.values_list("status", "table_number")) == [("scheduled", 1), ("scheduled", 2)]
    assert len(mailoutbox) == sent
    with refused("no matches until"):
        actions.call_round(scene.organiser, scene.season.calendar.get(number=2))
    assert [task.title for task in decisions(scene.league)] == ["Round 1 of Spring is ready"]
    actions.call_round(scene.organiser, scene.season.calendar.get(number=1))
    assert decisions(scene.league) == []
    assert actions.submit_pad_result(scene.match("A", "C"), scene.scores("A", "C")).status == "final"


def test_a_waiting_round_in_a_hall_can_be_paired_again_after_a_correction():
    scene = names(format="swiss", venue="in_person")
    play_round(scene)
    scene.win("C", "A")
    assert scene.unplayed() == [["A", "B"], ["C", "D"]]
    actions.pair_again(scene.organiser, scene.season)
    assert scene.unplayed() == [["B", "C"], ["A", "D"]]
    actions.call_round(scene.organiser, scene.season.calendar.get(number=2))
    with refused("has not started"):
        actions.pair_again(scene.organiser, scene.season)


def test_an_organiser_may_enter_a_team_of_bots():
    scene = Scene("A", start=False)
    bots = [Entrant(name="Nib", bot="easy"), Entrant(name="Echo", bot="normal")]
    actions.enter_team(scene.organiser, scene.season, "Bots", bots)
    actions.start_season(scene.organiser, scene.season)
    game = actions.match_game(scene.organiser, scene.match("A", "Bots"))
    assert dict(game.places.values_list("name", "bot")) == {"a1": "", "a2": "", "Nib": "easy", "Echo": "normal"}


def write_on_pad(match):
    pads.record_bids(match_pad(match).key, {"NS": 6, "EW": 6})


@pytest.mark.parametrize(
    ("act", "has_begun"),
    [
        (lambda scene, match: None, False),
        (lambda scene, match: match_pad(match), False),
        (lambda scene, match: get_ready(match, "A"), False),
        (lambda scene, match: actions.withdraw_team(scene.organiser, scene.team("A")), False),
        (lambda scene, match: (write_on_pad(match), scene.rule("A", "B", "replay")), False),
        (lambda scene, match: write_on_pad(match), True),
        (lambda scene, match: get_ready(match, "A", "B"), True),
        (lambda scene, match: finish(match, "A"), True),
        (lambda scene, match: scene.win("A", "B", by="a1"), True),
        (lambda scene, match: scene.rule("A", "B", "forfeit", winner="home"), True),
        (lambda scene, match: scene.rule("A", "B", "void"), True),
    ],
)
def test_a_match_has_begun_once_canceling_it_would_lose_something(act, has_begun):
    scene = Scene("ABC", best_of=3)
    act(scene, scene.match("A", "B"))
    assert scene.match("A", "B").has_begun is has_begun


def test_the_players_of_a_canceled_match_are_told():
    scene = Scene(format="knockout")
    play_round(scene)
    final = scene.match("A", "B")
    scene.win("D", "A")
    assert notices("b1")[-2:] == [f"Canceled: {final}", f"Your next match: {scene.match('B', 'D')}"]
