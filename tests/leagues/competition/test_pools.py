from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from leagues.competition.knockout import Feed, plan
from leagues.competition.pools import deal_pools, playoff_seeds


def pools_of(sizes):
    """Team 21 is the winner of pool 2, and 22 its runner-up."""
    return [[10 * pool + place for place in range(1, size + 1)] for pool, size in enumerate(sizes, 1)]


@st.composite
def drawn(draw, sizes):
    pools = pools_of(draw(sizes))
    return pools, playoff_seeds(pools, draw(st.permutations([team for pool in pools for team in pool])))


equal = st.builds(lambda pools, size: [size] * pools, st.integers(2, 8), st.integers(1, 8))
unequal = st.lists(st.integers(1, 6), min_size=2, max_size=6)


def reach(seeds):
    """For each round, the teams that could come to each of its matches."""
    teams, rounds = {}, {}
    for slot in plan(len(seeds), double=False):
        sides = [teams[each.slot] if isinstance(each, Feed) else seeds[each - 1 : each] for each in slot.sources]
        teams[slot.key] = sides[0] + sides[1]
        rounds.setdefault(slot.round, []).append(teams[slot.key])
    return list(rounds.values())


def test_seeds_are_dealt_to_pools_back_and_forth():
    assert list(deal_pools(dict.fromkeys(range(8)), 3).values()) == [1, 2, 3, 3, 2, 1, 1, 2]


@given(st.integers(2, 8), st.lists(st.none() | st.integers(1, 9), min_size=4, max_size=40))
def test_chosen_pools_are_kept_and_the_rest_even_out_the_sizes(pools, wishes):
    dealt = deal_pools(dict(enumerate(wishes)), pools)
    kept = {team: pool for team, pool in enumerate(wishes) if pool and pool <= pools}
    assert (len(dealt), {team: dealt[team] for team in kept}) == (len(wishes), kept)
    sizes = [list(dealt.values()).count(pool) for pool in range(1, pools + 1)]
    assert all(sizes[pool - 1] <= min(sizes) + 1 for team, pool in dealt.items() if team not in kept)


@given(drawn(equal))
def test_a_pools_teams_are_spread_over_the_matches_of_every_round_as_evenly_as_can_be(draw):
    pools, seeds = draw
    for matches in reach(seeds):
        most = max(count for teams in matches for count in Counter(team // 10 for team in teams).values())
        assert most == -(-len(pools[0]) // len(matches))


@given(drawn(equal | unequal))
def test_every_qualifier_is_seeded_once_and_below_all_who_placed_higher_in_any_pool(draw):
    pools, seeds = draw
    assert sorted(seeds) == [team for pool in pools for team in pool]
    assert [team % 10 for team in seeds] == sorted(team % 10 for team in seeds)


def test_the_pools_winners_are_seeded_by_merit():
    assert playoff_seeds(pools_of([2, 2, 2]), [31, 11, 21, 12, 22, 32])[:3] == [31, 11, 21]


def test_two_pools_of_four_cross_over_with_each_winner_away_from_its_runner_up():
    seeds = playoff_seeds(pools_of([4, 4]), [11, 21, 22, 12, 13, 23, 24, 14])
    assert reach(seeds)[1] == [[11, 24, 22, 13], [21, 14, 12, 23]]


def test_a_pool_that_is_a_team_short_still_brings_no_rematch_in_the_first_round():
    seeds = playoff_seeds(pools_of([4, 3]), [21, 11, 22, 12, 23, 13, 14])
    assert all(one // 10 != other // 10 for teams in reach(seeds)[0] for one, other in combinations(teams, 2))
