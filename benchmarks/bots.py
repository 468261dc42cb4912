"""Play one side of bots against another. Each sequence of deals is played twice, with the sides swapped.

A side is a level, such as `strong`, or two partners' levels, such as `strong+normal`.
"""

import argparse
import math
import statistics
import time
from dataclasses import dataclass, field

from games.bots import Level
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import PRESETS, SIDES, Card, PlayCard, Position, Ruleset, Sheet, Side, position
from games.engine.bidding import contract, is_nil
from games.live.bots.worker import warm_up


@dataclass
class Record:
    name: str
    sets: list[bool] = field(default_factory=list)
    nils: list[bool] = field(default_factory=list)
    bags: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    nil_leads: list[bool] = field(default_factory=list)

    def __post_init__(self) -> None:
        first, _, second = self.name.partition("+")
        self.levels = Level(first), Level(second or first)

    def add(self, sheet: Sheet, side: Side) -> None:
        for line in sheet.lines:
            tally, scored = line.tallies[side.number], line.scored[side.number]
            self.sets += [scored.is_set] if contract(tally.bids) else []
            self.nils += [not tally.tricks[place] for place, bid in enumerate(tally.bids) if is_nil(bid)]
            self.bags.append(scored.bags)

    def __str__(self) -> str:
        p95 = statistics.quantiles(self.seconds, n=20)[-1]
        nils_made = f"{statistics.fmean(self.nils):.1%}" if self.nils else "none"
        return (
            f"{self.name:6}  set {statistics.fmean(self.sets):.1%}, bid nil {len(self.nils) / len(self.bags) / 2:.1%} "
            f"and made {nils_made}, {statistics.fmean(self.bags):.2f} bags a hand, CPU a decision "
            f"{1000 * statistics.fmean(self.seconds):.1f} ms (p95 {1000 * p95:.1f}), "
            f"a needless face card on {sum(self.nil_leads)} of {len(self.nil_leads)} opening leads on nil"
        )


def is_needless_face_card(now: Position, card: Card) -> bool:
    """Whether `card` is a face card or an ace from three or more, led while holding a card under the ten."""
    suit = now.rules.cards.of_suit(now.hand or (), now.rules.cards.suit[card])
    return card[0] in "JQKA" and len(suit) >= 3 and any(other[0].isdigit() for other in now.legal.cards)


def play(rules: Ruleset, records: tuple[Record, Record], deals: str) -> Sheet:
    """One game, the first record's bot sitting NS."""
    (north, south), (east, west) = (record.levels for record in records)
    now, started = None, time.process_time()
    for action, state in play_game(rules, (north, east, south, west), shuffled_deals(rules.cards, deals), seed=1):
        if now and len(now.legal.cards) != 1:
            record = records[now.seat.side.number]
            record.seconds.append(time.process_time() - started)
            if isinstance(action, PlayCard) and not now.plays and is_nil(now.bids[now.seat.number]):
                record.nil_leads.append(is_needless_face_card(now, action.card))
        now = position(state) if state.turn else None
        started = time.process_time()
    for record, side in zip(records, SIDES, strict=True):
        record.add(state.sheet, side)
    return state.sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs=2, type=Record, metavar="SIDE", help=f"of {', '.join(Level)}")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    options = parser.parse_args()
    rules, (a, b) = Ruleset.parse({"preset": options.preset}), options.sides
    if Level.STRONG in a.levels + b.levels:
        warm_up()

    wins, lead = [], 0
    for pair in range(max(2, options.games // 2)):
        first, second = (play(rules, seating, f"{options.seed}:{pair}") for seating in ((a, b), (b, a)))
        wins.append((first.winner is Side.NS) + (second.winner is Side.EW))
        lead += first.deficit(Side.EW) + second.deficit(Side.NS)
    # Games that share their deals are not independent, so the interval is over pairs.
    interval = 1.96 * statistics.stdev(wins) / 2 / math.sqrt(len(wins))
    print(a, b, sep="\n")
    print(
        f"{a.name} won {sum(wins)} of {2 * len(wins)} games ({statistics.fmean(wins) / 2:.1%} ± {interval:.1%}), "
        f"{lead / len(a.bags):+.1f} points a hand"
    )


if __name__ == "__main__":
    main()
