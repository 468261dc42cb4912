"""Round robins on few tables, cut short, and joined late."""

from collections import Counter
from itertools import combinations, count, islice
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leagues.competition.make_ups import Fixture, OpenRound, fit_in
from leagues.competition.packing import pack
from leagues.competition.results import Pairing
from leagues.competition.round_robin import round_robin

SIZES = st.lists(st.integers(2, 17), min_size=1, max_size=4)
LEGS, TABLES = st.integers(1, 2), st.integers(1, 20)
LATE = 999


def divided(sizes):
    numbers = count(1)
    return [list(islice(numbers, size)) for size in sizes]


def teams_in(matches):
    return [team for match in matches for team in match]


def fewest_rounds(sizes, legs, tables):
    matches = sum(size * (size - 1) // 2 for size in sizes) * legs
    return max(ceil(matches / tables), *((size - 1 + size % 2) * legs for size in sizes))


@given(SIZES, LEGS, TABLES)
def test_everyone_meets_once_a_leg_within_a_round_of_the_fewest(sizes, legs, tables):
    rounds = pack(divisions := divided(sizes), legs, tables)
    matches = [match for each in rounds for match in each]
    assert Counter(map(frozenset, matches)) == {
        frozenset(pair): legs for teams in divisions for pair in combinations(teams, 2)
    }
    assert len(set(matches)) == len(matches)
    assert len(rounds) <= fewest_rounds(sizes, legs, tables) + 1


@given(SIZES, LEGS, TABLES, st.none() | st.integers(1, 30))
def test_every_round_fits_the_tables_and_leaves_a_division_within_one_match(sizes, legs, tables, limit):
    played = Counter()
    for matches in (rounds := pack(divisions := divided(sizes), legs, tables, limit)):
        assert 0 < len(matches) <= tables
        assert len(set(teams_in(matches))) == 2 * len(matches)
        played.update(teams_in(matches))
        assert all(max(played[t] for t in teams) - min(played[t] for t in teams) <= 1 for teams in divisions)
    assert len(rounds) == min(limit or len(rounds), len(pack(divisions, legs, tables)))


def test_tables_enough_change_nothing():
    assert pack(divided([7]), 2, 3) == pack(divided([7]), 2) == round_robin(range(1, 8), 2)


def test_a_short_season_gives_a_small_division_as_much_play_as_a_large_one():
    played = Counter(teams_in(match for each in pack(divided([14, 6]), tables=5, limit=8) for match in each))
    assert set(played.values()) == {4}


def joined(size, legs, tables, done):
    """Every round, once a team has joined after `done` of them."""
    before, ids = pack(divided([size]), legs, tables), count(1)
    rooms = [
        OpenRound(set(teams_in(each)), tables and tables - len(each), [Fixture(match, next(ids)) for match in each])
        for each in before[done:]
    ]
    pairings = [Pairing(LATE, other) for other in range(1, size + 1)] * legs
    after = fit_in(LATE, pairings, rooms, tables)
    return before[:done] + [[each.teams for each in room.movable + room.arriving] for room in after]


@given(st.integers(2, 16), LEGS, st.none() | st.integers(1, 8), st.integers(0, 12))
def test_a_late_team_meets_everyone_and_nobody_is_in_two_places(size, legs, tables, done):
    rounds = joined(size, legs, tables, done)
    assert Counter(frozenset(match) for each in rounds for match in each) == {
        frozenset(pair): legs for pair in combinations([*range(1, size + 1), LATE], 2)
    }
    assert all(len(set(teams_in(each))) == 2 * len(each) <= 2 * (tables or size) for each in rounds)


@pytest.mark.parametrize(("size", "tables", "done", "rounds"), [(14, 5, 4, 21), (6, None, 2, 8), (5, None, 2, 7)])
def test_a_late_team_plays_at_once_and_the_season_grows_no_more_than_it_must(size, tables, done, rounds):
    after = joined(size, 1, tables, done)
    assert LATE in teams_in(after[done])
    assert len(after) == rounds
