from collections import Counter
from itertools import chain
from random import Random

import pytest

from leagues.competition.averages import ranks_by_average, standings_by_average
from leagues.competition.mixer import Table, draw_round, stand_in
from leagues.competition.results import Result


def draws(size, rounds, seed):
    random, earlier = Random(seed), []
    players = random.sample(range(1, 1000), size)
    for _ in range(rounds):
        draw = draw_round(players, earlier, random)
        earlier.append(draw.tables)
        yield players, draw


def partners(tables):
    return [frozenset(side) for table in tables for side in (table[:2], table[2:])]


def opponents(tables):
    return [frozenset((one, other)) for table in tables for one in table[:2] for other in table[2:]]


@pytest.mark.parametrize("size", range(4, 65))
def test_every_promise_holds(size):
    promised = size - 1 if size % 4 == 0 and size <= 24 else (size + 1) // 2
    for seed in range(20 if size < 12 else 1):
        rests, partnered = Counter(), Counter()
        for players, draw in draws(size, promised, seed):
            assert len(draw.tables) == size // 4
            assert sorted(chain(*draw.tables, draw.sitting_out)) == sorted(players)
            rests.update(draw.sitting_out)
            assert max(rests[each] for each in players) - min(rests[each] for each in players) <= 1
            partnered.update(partners(draw.tables))
        assert max(partnered.values()) == 1


@pytest.mark.parametrize(("size", "rounds"), [(5, 5), (9, 9), (13, 13), (28, 27)])
def test_with_at_most_one_sitting_out_everyone_partners_everyone(size, rounds):
    partnered = Counter(chain(*(partners(draw.tables) for _, draw in draws(size, rounds, 1))))
    assert len(partnered) == size * (size - 1) // 2


@pytest.mark.parametrize("size", range(4, 12))
def test_long_past_the_promises_partners_and_rests_stay_even(size):
    rests, partnered = Counter(), Counter()
    for players, draw in draws(size, 20, 2):
        rests.update(draw.sitting_out)
        partnered.update(partners(draw.tables))
        assert max(rests[each] for each in players) - min(rests[each] for each in players) <= 1
    assert len(partnered) == size * (size - 1) // 2
    assert max(partnered.values()) - min(partnered.values()) <= 2


@pytest.mark.parametrize(("size", "rounds", "most"), [(9, 4, 2), (18, 4, 2), (30, 5, 1), (64, 10, 1)])
def test_opponents_are_spread(size, rounds, most):
    opposed = Counter(chain(*(opponents(draw.tables) for _, draw in draws(size, rounds, 3))))
    assert max(opposed.values()) <= most


@pytest.mark.parametrize("size", range(4, 25, 4))
def test_with_full_tables_everyone_comes_to_oppose_everyone_twice(size):
    opposed = Counter(chain(*(opponents(draw.tables) for _, draw in draws(size, size - 1, 3))))
    assert list(opposed.values()) == [2] * (size * (size - 1) // 2)


def test_the_order_of_entry_does_not_decide_partners():
    met = {side for seed in range(60) for side in partners(draw_round(range(8), [], Random(seed)).tables) if 0 in side}
    assert len(met) == 7


def test_a_latecomer_plays_at_once_and_with_new_partners():
    random, players, earlier = Random(4), list(range(12)), []
    for number in range(6):
        players += [100 + number] * (number > 1)
        draw = draw_round(players, earlier, random)
        assert all(player < 100 for player in draw.sitting_out)
        earlier.append(draw.tables)
    assert max(Counter(partners(chain(*earlier))).values()) == 1


def test_three_make_no_table():
    assert draw_round([1, 2, 3], [], Random(0)) == ([], [1, 2, 3])


def test_an_empty_seat_goes_to_a_new_partner_who_has_played_least():
    earlier = [[Table(1, 2, 3, 4)], [Table(1, 5, 3, 6)]]
    assert stand_in([2, 3, 4], 1, earlier) == 4


NAMES = dict(enumerate(["Ann", "Bob", "Cy", "Di", "Eve"], 1))
RESULTS = [
    Result(1, 1, 2, 1, 300, 290),
    Result(1, 3, 4, 3, 510, 100),
    Result(2, 3, 2, 2, 480, 500),
    Result(3, 3, 2, 3, 500, 490),
]


def order(rank_by):
    return [row.name for row in standings_by_average(NAMES, RESULTS, rank_by)]


def test_the_share_won_outranks_the_number_won_and_whoever_has_not_played_is_last():
    assert order("wins") == ["Ann", "Cy", "Bob", "Di", "Eve"]


def test_points_a_match_can_come_first():
    assert order("points") == ["Cy", "Bob", "Ann", "Di", "Eve"]


def test_a_tie_is_broken_by_point_difference_a_match_and_says_so():
    first, *_ = standings_by_average(NAMES, RESULTS[:2], "wins")
    assert (first.name, first.tiebreak) == ("Cy", "Tied with Ann; placed by point difference a match (+410.0).")


def test_ranks_are_kept_for_each_round():
    assert [ranks[3] for ranks in ranks_by_average(NAMES, RESULTS, "wins").values()] == [1, 2, 2]
