"""The network's hand-built arithmetic, and the player of habit."""

import numpy as np
import pytest

from games.bots import Level
from games.bots.selfplay import play_game, shuffled_deals
from games.bots.strong import encoding
from games.bots.strong.features import CARD_FACTS, EXPERT, MOMENT, MOMENT_FACTS, describe
from games.bots.strong.habits import by_habit
from games.bots.strong.policy import OUTPUT, new_policy, rate
from games.engine import Phase, Ruleset, position


@pytest.fixture(scope="module")
def moments():
    """Each turn of some hands with nils in them: the table, the aims, the hand and its legal cards."""
    rules = Ruleset.parse({"preset": "suicide", "max_hands": 3})
    states = play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, 1), seed=1)
    positions = [position(state) for _, state in states if state.phase is Phase.PLAYING]
    return [
        (
            *encoding.decision(now)[1:3],
            *(encoding.card_set(rules.cards, cards) for cards in (now.hand, now.legal.cards)),
        )
        for now in positions
    ]


def test_the_network_rates_cards_as_plain_arithmetic_does(moments):
    policy, rated = new_policy(encoding.policy_rows()), 0
    for moment in moments:
        if (choices := describe(*moment, policy.lines)) > 1:
            weights, lines = encoding.weights("policy")[policy.lines[MOMENT, EXPERT]], policy.lines
            totals = weights[lines[MOMENT, :MOMENT_FACTS]].sum(0) + weights[lines[:choices, :CARD_FACTS]].sum(1)
            expected = np.maximum(totals, 0) @ weights[OUTPUT]
            assert rate(policy, choices) == expected.argmax()
            assert policy.ratings[:choices] == pytest.approx(expected, abs=1e-3)
            rated += 1
    assert rated > 50


def test_no_sum_of_the_weights_can_overflow_its_sixteen_bits():
    largest = np.sort(np.abs(encoding.policy_rows()[:, :OUTPUT].astype(int)), axis=1)
    assert largest[:, -(MOMENT_FACTS + CARD_FACTS) :].sum(axis=1).max() < 2**15


def test_a_player_of_habit_plays_only_legal_cards(moments):
    assert all(moment[3] >> by_habit(*moment) & 1 for moment in moments)
