from collections import Counter

from leagues.competition.divisions import division_sizes, place_teams, promote_and_relegate
from leagues.competition.ratings import Contest, rate
from leagues.competition.seeding import seed_order


def test_fourteen_teams_make_divisions_of_four_four_three_three():
    assert division_sizes(14, 4) == [4, 4, 3, 3]
    assert Counter(place_teams(dict.fromkeys(range(14)), 4).values()) == {1: 4, 2: 4, 3: 3, 4: 3}


def test_new_teams_fill_the_room_that_placed_teams_leave():
    assert place_teams({1: None, 2: 1, 3: 1, 4: 9}, 2) == {1: 2, 2: 1, 3: 1, 4: 2}


def test_the_bottom_of_a_division_swaps_with_the_top_of_the_next():
    tables = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert promote_and_relegate(tables, 1) == [[1, 2, 4], [3, 5, 7], [6, 8, 9]]


def test_no_team_is_both_promoted_and_relegated():
    assert promote_and_relegate([[1, 2], [3, 4], [5, 6]], 2) == [[1, 3], [2, 5], [4, 6]]


def test_only_teams_with_the_same_seed_number_are_drawn():
    assert seed_order({7: 2, 8: 1, 9: 2}, list.reverse) == ([8, 9, 7], [[9, 7]])


def test_the_player_who_wins_with_every_partner_rates_highest():
    ratings = rate([Contest((1, 2), (3, 4)), Contest((1, 3), (2, 4)), Contest((1, 4), (2, 3))])
    best = ratings[0]
    assert (best.player, best.won, best.lost, best.provisional) == (1, 3, 0, True)
    assert best.rating > 1500 > ratings[-1].rating
