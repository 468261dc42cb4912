import random

import pytest

from leagues.competition.results import Pairing
from leagues.competition.swiss import most_rounds, pair_round, usual_rounds


def play(size, rounds, seed=0):
    luck = random.Random(seed)
    wins, played, byes = dict.fromkeys(range(size), 0), [], []
    for number in range(1, rounds + 1):
        wins = dict(sorted(wins.items(), key=lambda item: -item[1]))
        paired = pair_round(wins, played, byes, rounds - number)
        resting = [] if paired.bye is None else [paired.bye]
        seated = [team for pairing in paired.pairings for team in pairing]
        assert sorted(seated + resting) == list(range(size))
        played += paired.pairings
        byes += resting
        for winner in [luck.choice(pairing) for pairing in paired.pairings] + resting:
            wins[winner] += 1
    return played, byes


def assert_no_repeats(played, byes):
    assert len({frozenset(pairing) for pairing in played}) == len(played)
    assert len(set(byes)) == len(byes)


@pytest.mark.parametrize(("size", "bye"), [(8, None), (9, 9)])
def test_the_top_half_meets_the_bottom_half_in_the_first_round(size, bye):
    paired = pair_round(dict.fromkeys(range(1, size + 1), 0), [], rounds_after=2)
    assert (paired.pairings, paired.bye) == ([(1, 5), (2, 6), (3, 7), (4, 8)], bye)


def test_five_teams_over_three_rounds_give_three_different_byes():
    played, byes = play(5, 3)
    assert (len(played), len(byes)) == (6, 3)
    assert_no_repeats(played, byes)


@pytest.mark.parametrize("size", range(2, 65))
def test_nobody_meets_twice_or_rests_twice(size):
    assert_no_repeats(*play(size, min(usual_rounds(size) + 2, most_rounds(size)), seed=size))


@pytest.mark.parametrize("size", range(4, 13))
def test_a_long_swiss_never_pairs_itself_into_a_corner(size):
    for seed in range(8):
        assert_no_repeats(*play(size, most_rounds(size), seed))


def test_winners_meet_winners_and_the_bottom_team_rests():
    paired = pair_round({1: 1, 3: 1, 2: 0, 4: 0, 5: 0}, [Pairing(1, 2), Pairing(3, 4)])
    assert [set(pairing) for pairing in paired.pairings] == [{1, 3}, {2, 4}]
    assert paired.bye == 5


def test_the_team_that_has_been_away_more_is_at_home():
    assert pair_round({1: 1, 4: 1}, [Pairing(1, 2), Pairing(3, 4)]).pairings == [(4, 1)]


def test_a_rematch_is_made_when_withdrawals_leave_no_other_pairing():
    assert pair_round({1: 1, 2: 0}, [Pairing(1, 2)]).pairings == [(2, 1)]
