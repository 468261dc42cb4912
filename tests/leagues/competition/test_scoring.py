"""League points, draws and places in a bracket."""

from hypothesis import given
from hypothesis import strategies as st

from leagues.competition.knockout import Gap, Outcome, places, resolve
from leagues.competition.league_points import Award, LeaguePoints
from leagues.competition.ratings import Contest, Ladder, MixedContest, rate
from leagues.competition.results import Result
from leagues.competition.standings import ranks_by_round, score_groups, standings

A, B, C, D = 1, 2, 3, 4
NAMES = {A: "A", B: "B", C: "C", D: "D"}


def played(home, away, games, points=(0, 0), round_=1):
    winner = home if games[0] > games[1] else away if games[0] < games[1] else None
    return Result(round_, home, away, winner, *points, *games, drawn=winner is None)


def test_two_draws_are_level_with_a_win():
    results = [played(A, C, (1, 1)), played(A, D, (1, 1), round_=2), played(B, D, (2, 0))]
    rows = standings(NAMES, results, ())
    assert [(row.rank, row.name, row.played, row.form) for row in rows[:2]] == [(1, "A", 2, "DD"), (1, "B", 1, "W")]


def test_teams_that_drew_are_not_parted_by_head_to_head():
    first, *_ = standings(NAMES, [played(A, B, (1, 1), (700, 900))])
    assert (first.name, first.tiebreak) == ("B", "Tied with A; placed by point difference (+200).")


def test_a_draw_is_half_a_win_in_head_to_head_and_in_opponents_wins():
    results = [played(A, B, (2, 0)), played(A, B, (1, 1)), played(B, C, (2, 0))]
    assert standings(NAMES, results, ["head_to_head"])[0].tiebreak.endswith("head-to-head wins (1.5).")
    assert standings(NAMES, results[1:2], ["opponents_wins"])[0].tiebreak is None
    assert standings(NAMES, [*results, played(C, D, (1, 1))], ["opponents_wins"])[0].tiebreak.endswith("(3.5).")


def test_games_won_can_break_a_tie():
    first, *_ = standings(NAMES, [played(A, C, (2, 1)), played(B, D, (3, 0))], ["games_won"])
    assert (first.name, first.tiebreak) == ("B", "Tied with A; placed by games won (3).")


def test_an_award_moves_a_team_in_the_chart_from_its_own_round_on():
    results = [played(A, B, (1, 0), round_=n) for n in (1, 2, 3)]
    for made_in, ranks in ((2, [1, 2, 2]), (9, [1, 1, 2])):
        history = ranks_by_round({A: "A", B: "B"}, results, (), LeaguePoints(win=1), [Award(made_in, A, -5)])
        assert [each[A] for each in history.values()] == ranks


def test_swiss_groups_follow_league_points_however_far_apart_they_are():
    rows = standings(NAMES, [played(A, B, (1, 1)), played(C, D, (2, 0))], (), LeaguePoints(win=1, draw=100))
    assert score_groups(rows) == {A: 2, B: 2, C: 1, D: 0}


def test_a_draw_moves_ratings_toward_each_other_and_survives_packing():
    win = Contest((1, 2), (3, 4))
    ladder = Ladder()
    ladder.add([win, MixedContest((win,), drawn=True)])
    best, *_, worst = Ladder.unpack(ladder.pack()).ratings()
    assert worst.rating < 1500 < best.rating < rate([win])[0].rating
    assert (best.won, best.drawn, best.lost, worst.won, worst.drawn, worst.lost) == (1, 1, 0, 0, 1, 1)


@given(st.integers(2, 20), st.booleans(), st.integers(0, 45), st.randoms())
def test_a_team_is_placed_below_just_those_that_outlasted_it(size, double, matches, random):
    teams, outcomes, losses, out_in = range(1, size + 1), {}, dict.fromkeys(range(1, size + 1), 0), {}
    for _ in range(matches):
        if ready := [
            tie for tie in resolve(teams, outcomes, double=double) if tie.teams and tie.winner is Gap.UNDECIDED
        ]:
            tie = random.choice(ready)
            winner, loser = random.sample(tie.teams, 2)
            outcomes[tie.slot.key] = Outcome(*tie.teams, winner)
            losses[loser] += 1
            if losses[loser] == 1 + double:
                out_in[loser] = tie.slot.round
    lasted = {team: out_in.get(team, 99) for team in teams}
    expected = {team: 1 + sum(other > own for other in lasted.values()) for team, own in lasted.items()}
    assert places(resolve(teams, outcomes, double=double), teams) == expected
