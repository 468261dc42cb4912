import random
from collections import Counter

import pytest

from leagues.competition.knockout import Gap, Outcome, resolve


def ties_of(size, outcomes, *, double=False):
    return {tie.slot.key: tie for tie in resolve(range(1, size + 1), outcomes, double=double)}


def play(size, pick, *, double):
    outcomes = {}
    while True:
        ties = ties_of(size, outcomes, double=double)
        ready = [tie for tie in ties.values() if tie.teams and tie.winner is Gap.UNDECIDED]
        if not ready:
            return list(ties.values())
        for tie in ready:
            outcomes[tie.slot.key] = Outcome(*tie.teams, pick(tie.teams))


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("size", range(2, 65))
def test_everyone_but_the_champion_loses_all_their_lives(size, double):
    ties = play(size, random.Random(size).choice, double=double)
    matches = [tie for tie in ties if tie.teams]
    losses = Counter(tie.loser for tie in matches)
    lives = 2 if double else 1
    champion = ties[-1].winner
    assert losses.pop(champion, 0) < lives
    assert losses == {team: lives for team in range(1, size + 1) if team != champion}
    bookings = Counter((tie.slot.round, team) for tie in matches for team in tie.teams)
    assert set(bookings.values()) == {1}


@pytest.mark.parametrize("size", range(2, 65))
def test_the_top_two_seeds_meet_only_in_the_final(size):
    assert play(size, min, double=False)[-1].teams == (1, 2)


def test_of_seven_teams_the_loser_of_four_against_five_passes_a_bye():
    ties = ties_of(7, {"W1.2": Outcome(4, 5, 4)}, double=True)
    assert (ties["L1.1"].home, ties["L1.1"].away) == (Gap.BYE, 5)
    assert ties["L2.1"].away == 5


def test_a_bye_facing_an_unknown_team_leaves_the_next_slot_undecided():
    assert ties_of(7, {}, double=True)["L2.1"].away is Gap.UNDECIDED


def test_the_final_is_replayed_only_if_the_unbeaten_team_loses_it():
    first = {"W1.1": Outcome(1, 2, 1)}
    assert "F2" not in ties_of(2, first | {"F1": Outcome(1, 2, 1)}, double=True)
    assert ties_of(2, first | {"F1": Outcome(1, 2, 2)}, double=True)["F2"].teams == (1, 2)


def test_a_double_forfeit_gives_the_next_opponent_a_bye():
    ties = ties_of(4, {"W1.1": Outcome(1, 4, None), "W1.2": Outcome(2, 3, 3)})
    assert ties["W2.1"].winner == 3


def test_an_outcome_between_teams_who_no_longer_reach_the_slot_is_ignored():
    outcomes = {"W1.1": Outcome(1, 4, 4), "W1.2": Outcome(2, 3, 2), "W2.1": Outcome(1, 2, 2)}
    assert ties_of(4, outcomes)["W2.1"].winner is Gap.UNDECIDED
