from collections import Counter
from datetime import UTC, datetime
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest

from leagues.competition.clock import round_times
from leagues.competition.round_robin import round_robin


def test_five_teams_play_five_rounds_with_two_at_home_and_one_bye_each():
    rounds = round_robin(range(5))
    matches = [match for matches in rounds for match in matches]
    assert (len(rounds), len(matches)) == (5, 10)
    assert Counter(match.home for match in matches) == dict.fromkeys(range(5), 2)
    assert Counter(match.away for match in matches) == dict.fromkeys(range(5), 2)


def test_the_second_leg_is_the_first_with_sides_swapped():
    rounds = round_robin(range(4), legs=2)
    assert len(rounds) == 6
    for k in range(3):
        assert rounds[k + 3] == [(away, home) for home, away in rounds[k]]


@pytest.mark.parametrize("size", range(2, 65))
def test_every_pair_meets_once_and_home_matches_are_shared(size):
    rounds = round_robin(range(size))
    matches = [match for matches in rounds for match in matches]
    assert sorted(tuple(sorted(match)) for match in matches) == list(combinations(range(size), 2))
    assert len(rounds) == size - 1 + size % 2
    for in_round in rounds:
        assert len({team for match in in_round for team in match}) == size - size % 2
    at_home = Counter(match.home for match in matches)
    assert {at_home[team] for team in range(size)} <= {(size - 1) // 2, size // 2}


@pytest.mark.parametrize(
    ("first", "zone", "expected"),
    [
        ("2027-03-10T20:30", "America/New_York", ["2027-03-11T01:30", "2027-03-18T00:30"]),
        # 02:30 never comes on the 14th, so that round alone is at 03:30.
        ("2027-03-14T02:30", "America/New_York", ["2027-03-14T07:30", "2027-03-21T06:30"]),
        # 02:30 comes twice on the 31st.
        ("2027-10-24T02:30", "Europe/Paris", ["2027-10-24T00:30", "2027-10-31T00:30"]),
    ],
)
def test_rounds_keep_their_wall_time_across_a_clock_change(first, zone, expected):
    times = round_times(datetime.fromisoformat(first), 7, 2, ZoneInfo(zone))
    assert times == [datetime.fromisoformat(text).replace(tzinfo=UTC) for text in expected]
