"""Comparing choices on the same imagined deals, and spending most on those that stay close."""

from collections.abc import Collection, Sequence

import numpy as np

from games.engine import Position
from games.engine.cards import HAND_SIZE

from ..stakes import wins_if_made
from . import encoding
from .deals import DICE_A_STEP, Doubles, any_deal, new_walk, walk_on
from .policy import new_policy
from .table import Ints
from .trials import LEAD, MEASURES, WIN, try_choices

CARD_EFFORT, BID_EFFORT = 160_000, 100_000
"""About the most cards that a decision plays in imagination. Being a count and not a time, it repeats exactly."""
HURRIED_EFFORT = 40_000
"""For a card, on a server with no time to spare."""
ROUND, ROUNDS = 48, 6
"""The fewest deals in a round, and about how many rounds use up the effort while no choice is dropped."""
STEPS_A_DEAL = (32, 26, 21, 18, 16, 15, 16, 21, 32, 60, 60, 40, 10)
"""By the tricks played. Steps are cheap early, with few plays to read, and late, with few hands to read them in."""
WARM_UP_DEALS = 24
CLEARLY_WORSE = 2.2
"""In standard errors."""
NO_DIFFERENCE = 0.05
"""A choice that could at best gain this little worth is not tried further."""
DISASTER = 30.0
"""The worth that one rare deal may cost."""

POINT = 0.02
"""Worth is the percent chance of winning, plus this for each point, so that a decided game is still played well."""
POINT_WHEN_CLOSING = 0.001
"""With a contract that wins the game, the margin of victory is no reason to risk it."""


class Trials:
    """The results so far of some choices, by deal, choice and measure. Each deal has a weight."""

    def __init__(self, choices: Sequence[int], point: float) -> None:
        self.choices = list(choices)
        self.point = point
        self.results: Doubles = np.zeros((0, len(choices), len(MEASURES)))
        self.weights: Doubles = np.zeros(0)

    def add(self, results: Doubles, weights: Doubles) -> None:
        self.results = np.concatenate((self.results, results))
        self.weights = np.concatenate((self.weights, weights))

    def keep(self, choices: Sequence[int]) -> None:
        self.results = self.results[:, [self.choices.index(choice) for choice in choices]]
        self.choices = list(choices)

    def mean(self, choice: int, measure: int) -> float:
        return float(self.weights @ self.results[:, self.choices.index(choice), measure] / self.weights.sum())

    def discount(self, choice: int, event: int, factor: float) -> None:
        """Make the deals on which `event` followed `choice` rarer by `factor`, and the others, if any, commoner."""
        happened, chance = self.results[:, self.choices.index(choice), event] > 0, self.mean(choice, event)
        if not happened.all():
            self.weights *= np.where(happened, factor, (1 - factor * chance) / (1 - chance))

    def best(self) -> int:
        behind = self.behind()
        return min(behind, key=behind.__getitem__)

    def behind(self) -> dict[int, tuple[float, float]]:
        """How far each choice's worth is behind the best, with the standard error of that."""
        worth = 100 * self.results[:, :, WIN] + self.point * self.results[:, :, LEAD]
        shares = self.weights / self.weights.sum()
        gaps = worth[:, (shares @ worth).argmax(), None] - worth
        means = shares @ gaps
        errors = np.sqrt(shares**2 @ (gaps - means) ** 2)
        return dict(zip(self.choices, zip(means.tolist(), errors.tolist(), strict=True), strict=True))


class Search:
    """All that it imagines follows from one seat's position and a seed."""

    def __init__(self, position: Position, seed: int) -> None:
        self.random = np.random.default_rng(seed % 2**64)
        closing = None not in position.bids and wins_if_made(position, position.seat.side)
        self.point = POINT_WHEN_CLOSING if closing else POINT
        self.decision = encoding.decision(position)
        self.auction = encoding.auction(position)
        self.evidence = encoding.evidence(position, self.decision.table, self.decision.aims)
        self.policy = new_policy(encoding.policy_rows())
        live = [card for card in self.random.permutation(64).tolist() if self.decision.table.live >> card & 1]
        sizes = [HAND_SIZE - cards.bit_count() for cards in self.evidence.played.tolist()]
        self.walk = new_walk(any_deal(self.evidence.possible.tolist(), sizes, live))
        self.steps = STEPS_A_DEAL[len(self.evidence.plays) // 4]
        self.imagine(WARM_UP_DEALS)

    def imagine(self, count: int) -> tuple[Ints, int]:
        """Deals, each as often as it is likely, and the effort that they took."""
        deals, dice = np.zeros((count, 5), np.int64), self.random.random((count, 1 + self.steps, DICE_A_STEP))
        self.walk.cards_read[0] = 0
        walk_on(self.evidence, self.auction, self.policy, self.walk, dice, deals)
        return deals, count * self.steps // 2 + int(self.walk.cards_read[0])

    def sample(self, trials: Trials, count: int) -> int:
        """Add a round of deals to `trials`, and return the effort that it took."""
        deals, effort = self.imagine(count)
        choices = np.array(trials.choices, np.int64)
        results = np.zeros((count, len(choices), len(MEASURES)))
        try_choices(self.decision, self.auction, self.policy, choices, deals, np.zeros(4, np.int64), results)
        trials.add(results, np.ones(count))
        return effort + count * len(choices) * (4 * HAND_SIZE - len(self.evidence.plays))

    def compare(self, choices: Sequence[int], effort: int, keep: Collection[int] = ()) -> Trials:
        """Sample until the best is plain or the effort is spent. The clearly worse are dropped, unless in `keep`."""
        trials, rounds = Trials(choices, self.point), 0
        # Late in a hand deals are cheap, and one rare deal may decide the choice, so the rounds are larger.
        size = max(ROUND, effort // ROUNDS // (100 + len(choices) * (4 * HAND_SIZE - len(self.evidence.plays))))
        while effort > 0:
            effort -= self.sample(trials, size)
            rounds += 1
            # A few deals can all miss a rare disaster, so the early rounds allow for one.
            doubt = DISASTER / (size * rounds**2)
            behind = trials.behind()
            best = min(behind, key=behind.__getitem__)
            hopes = {choice: CLEARLY_WORSE * error + doubt - gap for choice, (gap, error) in behind.items()}
            close = {best} | {choice for choice, hope in hopes.items() if hope > NO_DIFFERENCE}
            trials.keep([choice for choice in trials.choices if choice in close or choice in keep])
            if len(close) == 1:
                break
        return trials
