"""Train the strong bot's playout policy and hand count by self-play, and write them to `weights.npz`.

At every choice of a random hand, each card is tried and the hand played out. The policy then moves toward the
cards that scored best (a policy gradient over all actions, with an entropy bonus), and the count toward the tricks
and nils that were really made.

The search tries cards that the policy never would, and real players bid nils that it never would. So the hands
practised include both, and players who go by rules of thumb, and the policy learns its replies to them all.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np
from numba import njit

from games.bots import strong
from games.bots.strong.features import CARD, CARD_FACTS, EXPERT, EXPERTS, MOMENT, MOMENT_FACTS, ROWS, describe
from games.bots.strong.habits import by_habit
from games.bots.strong.hands import HAND_FACTS, HAND_ROWS, describe_hand, judge, usual_bid
from games.bots.strong.policy import OUTPUT, new_policy, play_out, rate
from games.bots.strong.table import NIL, Aims, Table, legal_cards, of_seat, on_nil, play, tricks_needed
from games.bots.strong.vectors import SCALE, WIDTH, rounded

STANDARD_DECK = 0x1FFF_1FFF_1FFF_FFF8
JOKERS_DECK = 0x1FFE_1FFE_1FFF_FFFE
BAG_VALUES = (1.0, -7.0, -18.0)
"""For each level of `Aims.bag_fear`."""
HANDS_PER_STEP = 400
HABITS = 0.12
"""The share of seats that play by rules of thumb."""
STRAY_CARDS, STRAY_NIL_LEADS = 0.03, 0.3
"""The share of cards, and of a nil's leads, that are picked blindly."""


@njit
def lead(aims, taken, seat):
    """The points by which the seat's side wins a finished hand."""
    total = 0.0
    for player in range(4):
        points = 0.0
        if of_seat(aims.bids, player) == NIL:
            points += -100 if of_seat(taken, player) else 100
        if player < 2:
            contract = of_seat(aims.bids, player) + of_seat(aims.bids, player + 2)
            bags = -tricks_needed(aims, taken, player)
            points += -10 * contract if bags < 0 else 10 * contract + bags * BAG_VALUES[of_seat(aims.bag_fear, player)]
        total += -points if (player ^ seat) & 1 else points
    return total


@njit
def deal(random, deck, hands):
    room = np.full(4, 13)
    hands[:] = 0
    for card in range(64):
        if deck >> card & 1:
            place, seat = int(random.random() * room.sum()), 0
            while place >= room[seat]:
                place -= room[seat]
                seat += 1
            room[seat] -= 1
            hands[seat] |= 1 << card


@njit
def bid_round(random, counts, hands, jokers, rows, nil_seat):
    """Bids as varied as real players', with a nil forced on `nil_seat`. Seat 0 bids first."""
    bids = 0
    for seat in range(4):
        describe_hand(hands[seat], jokers, bids, seat, seat, rows[seat])
        tricks, nil = judge(counts, rows[seat])
        allowed = (1 << 14 - (of_seat(bids, seat + 2) if seat > 1 else 0)) - 1
        daring = 0.7 * random.standard_normal() + 1.2 * (random.random() < 0.2) - 0.4
        bid = usual_bid(tricks + 0.35 * random.standard_normal(), nil + daring, allowed)
        bids |= (NIL if seat == nil_seat else bid) << 4 * seat
    return bids


@njit
def learn_count(counts, rows, column, target, step):
    guess = judge(counts, rows)[column]
    error = target - (1 / (1 + math.exp(-guess)) if column else guess)
    for row in rows:
        counts[row, column] += step * error


@njit(fastmath=True)
def add_gradient(policy, choice, push, gradients, total):
    lines = policy.lines
    weights, gradient = policy.weights[lines[MOMENT, EXPERT]], gradients[lines[MOMENT, EXPERT]]
    total[:] = 0
    for fact in range(MOMENT_FACTS + CARD_FACTS):
        row = lines[MOMENT, fact] if fact < MOMENT_FACTS else lines[choice, fact - MOMENT_FACTS]
        for unit in range(WIDTH):
            total[unit] += weights[row, unit]
    for unit in range(WIDTH):
        gradient[OUTPUT, unit] += push / np.float32(SCALE) * max(total[unit], 0)
        total[unit] = push / np.float32(SCALE) * weights[OUTPUT, unit] * (total[unit] > 0)
    for fact in range(MOMENT_FACTS + CARD_FACTS):
        row = lines[MOMENT, fact] if fact < MOMENT_FACTS else lines[choice, fact - MOMENT_FACTS]
        for unit in range(WIDTH):
            gradient[row, unit] += total[unit]


@njit
def draw(random, policy, choices, odds):
    """Fill in each choice's odds, and draw one. A card that is seldom chosen is seldom tried, and counts for more."""
    best, total, chosen = policy.ratings[rate(policy, choices)], 0.0, 0
    for choice in range(choices):
        odds[choice] = math.exp(policy.ratings[choice] - best)
        if odds[choice] < 0.1:
            odds[choice] = 0.1 if random.random() * 0.1 < odds[choice] else 0.0
        total += odds[choice]
        if random.random() * total < odds[choice]:
            chosen = choice
    return chosen, total


@njit
def learn_play(random, policy, imagined, table, aims, hands, habits, entropy, gradient):
    """Play one hand by chance as the policy rates the cards, adding each choice's lesson to `gradient`."""
    odds, values, room = np.zeros(13), np.zeros(13), np.zeros(WIDTH, np.float32)
    while table.live:
        hand = hands[table.turn] & table.live
        if habits >> table.turn & 1:
            table = play(table, by_habit(table, aims, hand, legal_cards(table, hand)))
            continue
        choices = describe(table, aims, hand, legal_cards(table, hand), policy.lines)
        chosen, total = draw(random, policy, choices, odds) if choices > 1 else (0, 1.0)
        if total > 1:
            mean = 0.0
            for choice in range(choices):
                if odds[choice]:
                    taken = play_out(imagined, play(table, policy.lines[choice, CARD]), aims, hands, habits)
                    values[choice] = lead(aims, taken, table.turn) - entropy * policy.ratings[choice]
                    mean += odds[choice] / total * values[choice]
            for choice in range(choices):
                if odds[choice]:
                    push = odds[choice] / total * (values[choice] - mean)
                    add_gradient(policy, choice, np.float32(push), gradient, room)
        if random.random() < (STRAY_NIL_LEADS if table.size == 0 and on_nil(table, aims, table.turn) else STRAY_CARDS):
            chosen = int(random.random() * choices)
        table = play(table, policy.lines[chosen, CARD])


@njit
def practise(random, policy, imagined, counts, entropy, count_step, gradient):
    hands, rows = np.zeros(4, np.int64), np.zeros((4, HAND_FACTS), np.int64)
    for _ in range(HANDS_PER_STEP):
        jokers = random.random() < 0.1
        deck = JOKERS_DECK if jokers else STANDARD_DECK
        deal(random, deck, hands)
        table = Table(deck, 0, 0, int(jokers), 0, 0, 0, 0, 0, 0)
        fear = min(2, int(0.7 + 1.6 * random.random())) | min(2, int(0.7 + 1.6 * random.random())) << 4
        nils_help, nil_seat = int(random.random() < 0.05), int(4 * random.random())

        trial = Aims(bid_round(random, counts, hands, jokers, rows, nil_seat), nils_help, fear)
        made = of_seat(play_out(imagined, table, trial, hands, 0), nil_seat) == 0
        learn_count(counts, rows[nil_seat], 1, 1.0 * made, 6 * count_step)

        aims = Aims(bid_round(random, counts, hands, jokers, rows, -1), nils_help, fear)
        taken = play_out(imagined, table, aims, hands, 0)
        for seat in range(4):
            if of_seat(aims.bids, seat) != NIL:
                learn_count(counts, rows[seat], 0, float(of_seat(taken, seat)), count_step)
        habits = 0
        for seat in range(4):
            habits |= (random.random() < HABITS) << seat
        practised = trial if random.random() < 0.04 else aims
        learn_play(random, policy, imagined, table, practised, hands, habits, entropy, gradient)


class Adam:
    """Turns each gradient into a step of about one, or less where the gradients disagree."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.momentum, self.spread, self.steps = np.zeros(shape, np.float32), np.zeros(shape, np.float32), 0

    def step(self, gradient: np.ndarray) -> np.ndarray:
        self.steps += 1
        # The small constant keeps unused weights' figures from decaying into the processor's slow, tiny numbers.
        self.momentum += 0.2 * (gradient + 1e-9 - self.momentum)
        self.spread += max(0.004, 1 / self.steps) * (gradient**2 + 1e-9 - self.spread)
        return self.momentum / (np.sqrt(self.spread) + 2)


def first_weights(random: np.random.Generator, start: Path | None) -> tuple[np.ndarray, np.ndarray]:
    if start:
        with np.load(start) as stored:
            return stored["policy"].astype(np.float32), stored["counts"].astype(np.float32)
    weights = random.normal(0, 0.05, (ROWS + 1, WIDTH)).astype(np.float32)
    weights[OUTPUT] = np.resize([0.5, -0.5], WIDTH)
    counts = np.zeros((HAND_ROWS, 2), np.float32)
    counts[:] = (3.25 / HAND_FACTS, -2 / HAND_FACTS)
    return np.stack([weights] * EXPERTS), counts


def save(output: Path, weights: np.ndarray, counts: np.ndarray) -> None:
    """Rounding the policy halves the file."""
    policy = np.rint(weights * 128) / 128
    np.savez_compressed(output, policy=policy.astype(np.float16), counts=counts.astype(np.float16))


def train(steps: int, seed: int, start: Path | None, pace: float, output: Path) -> None:
    random = np.random.default_rng(seed)
    weights, counts = first_weights(random, start)
    rows = rounded(weights)
    policy, imagined, gradient = new_policy(rows), new_policy(rows), np.zeros_like(weights)
    # Each expert learns from its own lessons, and a little from everyone's.
    own, shared = Adam(weights.shape), Adam(weights.shape[1:])
    started = time.process_time()
    for step in range(1, steps + 1):
        to_go = 1 - step / steps
        gradient[:] = 0
        practise(random, policy, imagined, counts, 0.45 + 1.0 * to_go**2, 0.0003 + 0.002 * to_go**2, gradient)
        lesson = own.step(gradient) + 0.3 * shared.step(gradient.sum(axis=0))
        weights += pace * (0.02 + to_go) * (lesson - 0.003 * weights)
        rows[:] = np.rint(weights * SCALE)
        if step % 1000 == 0 or step == steps:
            save(output, weights, counts)
            print(f"{step * HANDS_PER_STEP:,} hands, {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--pace", type=float, default=0.008, help="the size of the first steps")
    parser.add_argument("--output", type=Path, default=Path(strong.__file__).with_name("weights.npz"))
    options = parser.parse_args()
    train(options.hands // HANDS_PER_STEP, options.seed, options.start, options.pace, options.output)
