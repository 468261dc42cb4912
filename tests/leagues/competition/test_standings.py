from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.competition.results import Result, series_winner
from leagues.competition.standings import ranks_by_round, standings
from leagues.competition.tiebreaks import DEFAULT_TIEBREAKS, TIEBREAKS

A, B, C, D, E = range(5)
NAMES = dict(enumerate("ABCD"))


def win(winner, loser, margin=100, number=1):
    return Result(number, winner, loser, winner, 500, 500 - margin)


def order(rows):
    return [(row.name, row.rank) for row in rows]


def circle(margins):
    over_d = [win(team, D, margin) for team, margin in zip((A, B, C), margins, strict=True)]
    return [win(A, B), win(B, C), win(C, A), *over_d]


def test_a_circle_of_wins_is_settled_by_point_difference_and_each_row_says_so():
    rows = standings(NAMES, circle([300, 200, 0]))
    assert order(rows) == [("A", 1), ("B", 2), ("C", 3), ("D", 4)]
    assert [row.tiebreak for row in rows] == [
        "Tied with B and C; placed by point difference (+300).",
        "Tied with A and C; placed by point difference (+200).",
        "Tied with A and B; placed by point difference (+0).",
        None,
    ]


def test_teams_level_on_everything_share_a_rank():
    rows = standings(NAMES, circle([100, 100, 100]))
    assert [(row.rank, row.tiebreak) for row in rows] == [(1, None)] * 3 + [(4, None)]


A_BEAT_B = [win(A, B, 10), win(C, A, 300), win(B, D, 400), win(C, D)]


def test_head_to_head_comes_before_point_difference():
    rows = standings(NAMES, A_BEAT_B)
    assert order(rows)[1:3] == [("A", 2), ("B", 3)]
    assert rows[1].tiebreak == "Tied with B; placed by head-to-head wins (1)."


def test_the_organiser_may_put_point_difference_first():
    rows = standings(NAMES, A_BEAT_B, ["point_diff", "head_to_head"])
    assert order(rows)[1:3] == [("B", 2), ("A", 3)]


def test_head_to_head_is_skipped_unless_each_pair_has_met_equally_often():
    names = dict(enumerate("ABCDE"))
    results = [win(A, B, 10), win(B, D, 400), win(C, D, 200), win(E, A), win(E, C)]
    assert order(standings(names, results))[1:4] == [("B", 2), ("C", 3), ("A", 4)]


def test_head_to_head_is_applied_again_to_the_smaller_group_it_leaves():
    among_four = [win(A, B, 1), win(A, C, 1), win(D, A, 400), win(B, C, 400), win(B, D), win(C, D)]
    byes = [Result(2, team, None, team) for team in (C, D)]
    evened = [Result(2, team, E, None) for team in (A, B)]
    names = dict(enumerate("ABCDE"))
    rows = standings(names, among_four + byes + evened)
    assert order(rows)[:4] == [("A", 1), ("B", 2), ("C", 3), ("D", 4)]
    assert rows[0].point_diff < rows[1].point_diff


def test_fewest_losses_separates_equal_wins():
    rows = standings(NAMES, [win(A, D, 1), win(B, D, 400), win(C, B), win(C, D)])
    assert order(rows)[1:3] == [("A", 2), ("B", 3)]


def test_opponents_wins_favours_the_harder_draw():
    results = [win(A, D), win(B, C), win(C, D)]
    assert order(standings(NAMES, results, ["opponents_wins"]))[0] == ("B", 1)


def test_a_bye_is_a_win_and_a_double_forfeit_is_two_losses():
    rows = standings(NAMES, [Result(1, A, None, A), Result(1, B, C, None)])
    assert [(row.name, row.played, row.won, row.points_for) for row in rows] == [
        ("A", 1, 1, 0),
        ("D", 0, 0, 0),
        ("B", 1, 0, 0),
        ("C", 1, 0, 0),
    ]


def test_form_and_rank_history_follow_the_rounds():
    results = [win(B, A, 300, number=2), win(A, B, number=1)]
    names = {A: "A", B: "B"}
    assert [row.form for row in standings(names, results)] == ["LW", "WL"]
    assert ranks_by_round(names, results, DEFAULT_TIEBREAKS) == {1: {A: 1, B: 2}, 2: {B: 1, A: 2}}


def test_a_series_is_won_by_a_majority_of_its_games():
    assert series_winner(["home", "away"], 3) is None
    assert series_winner(["home", "away", "away"], 3) == "away"


pairs = st.lists(st.integers(0, 5), min_size=2, max_size=2, unique=True)
seasons = st.lists(st.builds(lambda p, margin: win(*p, margin), pairs, st.integers(0, 2)))


@settings(derandomize=True, deadline=None)
@given(seasons, st.permutations(list(TIEBREAKS)), st.permutations(range(6)))
def test_ranks_do_not_depend_on_the_order_of_entry(results, tiebreaks, shuffled):
    rows = standings({team: str(team) for team in range(6)}, results, tiebreaks)
    again = standings({team: str(team) for team in shuffled}, results[::-1], tiebreaks)
    assert sorted(order(rows)) == sorted(order(again))
    assert [row.won for row in rows] == sorted((row.won for row in rows), reverse=True)
    assert sum(row.point_diff for row in rows) == 0
    assert all(row.rank == 1 + sum(other.rank < row.rank for other in rows) for row in rows)
