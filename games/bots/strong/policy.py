"""The imagined players: a small network, trained by self-play, that rates each card a seat might play."""

import math
from typing import NamedTuple

import numpy as np

from .compiling import compiled, count, lowest
from .features import CARD, CARD_FACTS, DESCRIPTION_SHAPE, MOMENT, MOMENT_FACTS, ROWS, describe
from .table import Aims, Floats, Ints, Table, legal_cards, play

WIDTH = 32
OUTPUT = ROWS
"""The weights have a row for each value of each fact, and then this one for the output."""

TEMPERATURE = 2.0
SURPRISES = 0.1
"""The share of real players' cards that the policy cannot be expected to explain."""


class Policy(NamedTuple):
    """The weights, and room to work in."""

    weights: Floats
    lines: Ints
    ratings: Floats


def new_policy(weights: Floats) -> Policy:
    return Policy(weights, np.zeros(DESCRIPTION_SHAPE, np.int64), np.zeros(MOMENT, np.float32))


@compiled
def rate(policy: Policy, choices: int) -> int:
    """Rate the choices just described, and return the best."""
    weights, lines, ratings = policy
    best = 0
    for choice in range(choices):
        rating = np.float32(0)
        # This loop stores nothing and its indices are unsigned, so it compiles to vector instructions.
        for unit in range(WIDTH):
            total = np.float32(0)
            for fact in range(MOMENT_FACTS):
                total += weights[np.uint64(lines[MOMENT, fact]), unit]
            for fact in range(CARD_FACTS):
                total += weights[np.uint64(lines[choice, fact]), unit]
            rating += max(total, np.float32(0)) * weights[OUTPUT, unit]
        ratings[choice] = rating
        if rating > ratings[best]:
            best = choice
    return best


@compiled
def play_out(policy: Policy, table: Table, aims: Aims, hands: Ints) -> int:
    """Finish the hand, and return the tricks taken, by seat."""
    while table.live:
        hand = hands[table.turn] & table.live
        legal = legal_cards(table, hand)
        card = lowest(legal)
        if count(legal) > 1:
            choices = describe(table, aims, hand, legal, policy.lines)
            if choices > 1:
                card = policy.lines[rate(policy, choices), CARD]
        table = play(table, card)
    return table.taken


@compiled
def chance_of_card(policy: Policy, table: Table, aims: Aims, hand: int, card: int) -> float:
    """How likely a real player holding `hand` was to play `card`, or one of its equals."""
    choices = describe(table, aims, hand, legal_cards(table, hand), policy.lines)
    if choices == 1:
        return 1.0
    best = policy.ratings[rate(policy, choices)]
    total = chosen = 0.0
    for choice in range(choices):
        appeal = math.exp((policy.ratings[choice] - best) / TEMPERATURE)
        total += appeal
        if policy.lines[choice, CARD] <= card:
            chosen = appeal
    return (1 - SURPRISES) * chosen / total + SURPRISES / choices
