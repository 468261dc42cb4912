"""Compare what the strong bot's search expected with what happened, to find where its imagined players mislead it.

It plays whole games, at the hurried effort. After each of its choices it imagines fresh deals, and notes the lead in
points that they promise, and the chance of each bid. Each kind of decision then shows by how much the real hands beat
that, or fell short. A kind that is over three standard errors from its like is a hole.
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from games.bots import Level, choose, normal, strong
from games.bots.selfplay import shuffled_deals
from games.bots.situation import Situation
from games.bots.strong import encoding
from games.bots.strong.outcome import Total, prospects
from games.bots.strong.search import Search, Trials
from games.bots.strong.trials import BIDS, LEAD, NO_TRICKS, TAKEN
from games.engine import NIL, GameState, PlaceBid, PlayCard, Position, Ruleset, Seat, apply, new_game, position
from games.engine.bidding import contract

DEALS = 60
CHANCES = (0.5, 0.7, 0.8, 0.9, 0.97, 1.0)


class Forecast(NamedTuple):
    now: Position
    kinds: list[str]
    lead: float
    chances: dict[str, float]


def kinds_of(now: Position, action: PlaceBid | PlayCard) -> Iterator[str]:
    yield "all"
    if isinstance(action, PlaceBid):
        yield "bid: nil" if action.bid == NIL else "bid: a number"
        return
    seen, side = Situation(now), now.seat.side
    parts = {
        "on nil": seen.on_nil(now.seat),
        "covering a nil": seen.on_nil(now.seat.partner),
        "against a nil": any(map(seen.on_nil, side.other.seats)),
        "short of the bid": seen.needs(side) > 0,
        "bid made": True,
    }
    part = next(name for name, applies in parts.items() if applies)
    yield f"{part}: {'following' if seen.trick else 'leading'}"
    usual = normal.choose(now)
    if isinstance(usual, PlayCard) and seen.cheapest_equal(usual.card) != seen.cheapest_equal(action.card):
        yield f"{part}: {'following' if seen.trick else 'leading'}, unlike normal"


def forecast(now: Position, action: PlaceBid | PlayCard, seed: int) -> Forecast:
    bidding, seat = isinstance(action, PlaceBid), now.seat.number
    numbers = encoding.card_numbers(now.rules.cards)
    choice = contract([action.bid]) if isinstance(action, PlaceBid) else numbers[action.card]
    Search(now, seed).sample(trials := Trials([choice], 0), DEALS)
    taken, bids = (trials.results[:, :, what].astype(int) >> np.arange(0, 16, 4) & 15 for what in (TAKEN, BIDS))
    ours, chances = slice(seat % 2, None, 2), {}
    if bidding and action.bid == NIL:
        chances["its nil, when bid"] = trials.mean(choice, NO_TRICKS)
    if not bidding:
        seen = Situation(now)
        if seen.needs(now.seat.side) > 0:
            made = (taken * (bids > 0))[:, ours].sum(axis=1) >= bids[:, ours].sum(axis=1)
            chances["its side's bid"] = made.mean()
        for name, holder in nil_holders(now).items():
            if seen.on_nil(holder):
                chances[name] = (taken[:, holder.number] == 0).mean()
    return Forecast(now, list(kinds_of(now, action)), trials.mean(choice, LEAD), chances)


def nil_holders(now: Position) -> dict[str, Seat]:
    seat = now.seat
    opponent = seat.left if now.bids[seat.left.number] == NIL else seat.left.partner
    return {"its nil": seat, "partner's nil": seat.partner, "an opponent's nil": opponent}


def outcome(now: Position, after: GameState) -> tuple[float, dict[str, bool]]:
    side = now.seat.side
    ours, theirs = (after.sheet.totals[each.number] for each in (side, side.other))
    totals = (Total(total.points, total.bags, total.sets) for total in (ours, theirs))
    events = {name: not after.hand.tricks[holder.number] for name, holder in nil_holders(now).items()}
    events["its nil, when bid"] = events["its nil"]
    events["its side's bid"] = not after.sheet.lines[-1].scored[side.number].is_set
    return prospects(encoding.decision(now).terms, *totals)[1], events


def play(rules: Ruleset, levels: tuple[Level, ...], deals: str) -> Iterator[tuple[list[Forecast], GameState]]:
    """Each hand of a game: what its strong bots expected, and how it ended."""
    state, deal, random = new_game(rules), shuffled_deals(rules.cards, deals), Random(deals)
    while not state.sheet.winner:
        state, forecasts = apply(state, deal(state.hand_number + 1)), []
        while state.turn:
            now, level, seed = position(state), levels[state.turn.number], random.getrandbits(32)
            searches = level == Level.STRONG and len(now.legal.cards) != 1
            action = strong.choose(now, seed, hurried=True) if searches else choose(now, level, seed)
            if searches and isinstance(action, PlaceBid | PlayCard):
                forecasts.append(forecast(now, action, seed + 1))
            state = apply(state, action)
        yield forecasts, state


def mean_and_error(by_hand: dict[int, list[float]]) -> str:
    """The decisions of one hand share its luck, so the error is over hands."""
    counts, sums = np.array([(len(values), sum(values)) for values in by_hand.values()]).T
    mean = sums.sum() / counts.sum()
    error = math.sqrt(((sums - mean * counts) ** 2).sum()) / counts.sum()
    return f"{mean:+6.1f} ± {error:4.1f} over {counts.sum():.0f} decisions in {len(counts)} hands"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--partner", type=Level, choices=list(Level), default=Level.STRONG)
    parser.add_argument("--opponents", type=Level, choices=list(Level), default=Level.STRONG)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules = Ruleset.parse({"blind_nil": "never"})
    levels = (Level.STRONG, options.opponents, options.partner, options.opponents)
    points: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    percents: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    hands = (hand for game in range(options.games) for hand in play(rules, levels, f"{options.seed}:{game}"))
    for number, (forecasts, after) in enumerate(hands):
        for expected in forecasts:
            lead, events = outcome(expected.now, after)
            for kind in expected.kinds:
                points[kind][number].append(lead - expected.lead)
            for event, chance in expected.chances.items():
                band = next(limit for limit in CHANCES if chance <= limit)
                for name in (event, f"{event}, rated up to {band:4.0%}"):
                    percents[name][number].append(100 * (events[event] - chance))
    for title, table in (("Points", points), ("Percent made", percents)):
        print(f"{title}, less what was expected")
        for name, by_hand in sorted(table.items()):
            print(f"  {name:44}{mean_and_error(by_hand)}")


if __name__ == "__main__":
    main()
