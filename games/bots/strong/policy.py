"""The imagined players: a small network, trained by self-play, that rates each card a seat might play."""

from typing import NamedTuple

import numpy as np

from .compiling import compiled, count, lowest
from .features import CARD, CARD_FACTS, DESCRIPTION_SHAPE, EXPERT, MOMENT, MOMENT_FACTS, ROWS, describe
from .habits import by_habit
from .table import Aims, Floats, Ints, Table, highest, in_suit, legal_cards, play
from .vectors import SCALE, Rows, fire, plus, row

OUTPUT = ROWS
"""Each expert's weights have a row for each value of each fact, and then this one for the output."""

TEMPERATURE = 2.0
SURPRISES = 0.1
"""The share of real players' cards that the policy cannot be expected to explain."""
LOWEST_OF_EQUALS = 0.3
"""The share of plays from equal cards that are the lowest on purpose. The rest are any of them."""
LAPSES = 0.3
"""The share of cards on which a player of habit has other habits than those imagined."""


class Policy(NamedTuple):
    """The weights, and room to work in."""

    weights: Rows
    lines: Ints
    ratings: Floats


def new_policy(weights: Rows) -> Policy:
    return Policy(weights, np.zeros(DESCRIPTION_SHAPE, np.int64), np.zeros(MOMENT, np.float32))


@compiled
def rate(policy: Policy, choices: int) -> int:
    """Rate the choices just described, and return the best."""
    weights, lines, ratings = policy
    start = lines[MOMENT, EXPERT] * (OUTPUT + 1)
    moment = row(weights, start + lines[MOMENT, 0])
    for fact in range(1, MOMENT_FACTS):
        moment = plus(moment, row(weights, start + lines[MOMENT, fact]))
    best, best_rating = 0, -(2**40)
    for choice in range(choices):
        totals = moment
        for fact in range(CARD_FACTS):
            totals = plus(totals, row(weights, start + lines[choice, fact]))
        rating = fire(totals, row(weights, start + OUTPUT))
        ratings[choice] = rating / SCALE**2
        if rating > best_rating:
            best, best_rating = choice, rating
    return best


@compiled
def play_out(policy: Policy, table: Table, aims: Aims, hands: Ints, habits: int) -> int:
    """Finish the hand, and return the tricks taken, by seat. `habits` has a bit for each seat that plays by habit."""
    while table.live:
        hand = hands[table.turn] & table.live
        legal = legal_cards(table, hand)
        card = lowest(legal)
        if count(legal) > 1 and habits >> table.turn & 1:
            card = by_habit(table, aims, hand, legal)
        elif count(legal) > 1:
            choices = describe(table, aims, hand, legal, policy.lines)
            if choices > 1:
                card = policy.lines[rate(policy, choices), CARD]
        table = play(table, card)
    return table.taken


@compiled
def _equals(table: Table, hand: int, card: int) -> int:
    """The cards of the hand that no rival separates from `card`, and itself."""
    rivals = table.live & ~hand | (1 << table.best if table.size else 0)
    above, below = rivals >> card << card, rivals & (1 << card) - 1
    return in_suit(hand, card >> 4) & (above & -above) - 1 & -(1 << highest(below | 1))


@compiled
def chances_of_card(policy: Policy, table: Table, aims: Aims, hand: int, card: int) -> tuple[float, float]:
    """How likely `card` was from `hand`: for a player like the network, and for one of habit."""
    legal, equals = legal_cards(table, hand), _equals(table, hand, card)
    # A king that falls under the ace is likelier bare than with the queen, which might have been played instead.
    share = (1 - LOWEST_OF_EQUALS) / count(equals) + LOWEST_OF_EQUALS * (card == lowest(equals))
    if legal == equals:
        return share, share
    choices = describe(table, aims, hand, legal, policy.lines)
    best, total, chosen = policy.ratings[rate(policy, choices)], 0.0, 0.0
    for choice in range(choices):
        # Close to an exponential, but quicker, and kinder to the cards that the network dislikes.
        appeal = 1 / (1 + (best - policy.ratings[choice]) * (1 / (4 * TEMPERATURE))) ** 4
        total += appeal
        chosen += appeal * (equals >> policy.lines[choice, CARD] & 1)
    by_network = (1 - SURPRISES) * chosen / total + SURPRISES / choices
    is_habit = equals >> by_habit(table, aims, hand, legal) & 1
    return share * by_network, share * ((1 - LAPSES) * is_habit + LAPSES * by_network)
