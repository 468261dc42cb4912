"""Play one level of bot against another. Each sequence of deals is played twice, with the sides swapped."""

import argparse
import math
import statistics
import time
from dataclasses import dataclass, field

from games.bots import Level
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import PRESETS, SIDES, Deal, Ruleset, Sheet, Side
from games.engine.bidding import contract, is_nil
from games.live.bots.worker import warm_up


@dataclass
class Record:
    level: Level
    sets: list[bool] = field(default_factory=list)
    nils: list[bool] = field(default_factory=list)
    bags: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def add(self, sheet: Sheet, side: Side) -> None:
        for line in sheet.lines:
            tally, scored = line.tallies[side.number], line.scored[side.number]
            self.sets += [scored.is_set] if contract(tally.bids) else []
            self.nils += [not taken for bid, taken in zip(tally.bids, tally.tricks, strict=True) if is_nil(bid)]
            self.bags.append(scored.bags)

    def __str__(self) -> str:
        p95 = statistics.quantiles(self.seconds, n=20)[-1]
        nils_made = f"{statistics.fmean(self.nils):.1%}" if self.nils else "none"
        return (
            f"{self.level:6}  set {statistics.fmean(self.sets):.1%}, bid nil {len(self.nils) / len(self.bags) / 2:.1%} "
            f"and made {nils_made}, {statistics.fmean(self.bags):.2f} bags a hand, CPU a decision "
            f"{1000 * statistics.fmean(self.seconds):.1f} ms (p95 {1000 * p95:.1f})"
        )


def play(rules: Ruleset, records: tuple[Record, Record], deals: str) -> Sheet:
    """One game, the first record's bot sitting NS."""
    ns, ew = (record.level for record in records)
    had_choice, started = False, time.process_time()
    for action, state in play_game(rules, (ns, ew, ns, ew), shuffled_deals(rules.cards, deals), seed=1):
        if had_choice and not isinstance(action, Deal):
            records[action.seat.side.number].seconds.append(time.process_time() - started)
        had_choice = None in state.hand.bids or len(state.hand.legal_cards()) > 1
        started = time.process_time()
    for record, side in zip(records, SIDES, strict=True):
        record.add(state.sheet, side)
    return state.sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, type=Level, choices=list(Level))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    options = parser.parse_args()
    rules, (a, b) = Ruleset.parse({"preset": options.preset}), map(Record, options.levels)
    if Level.STRONG in options.levels:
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
        f"{a.level} won {sum(wins)} of {2 * len(wins)} games ({statistics.fmean(wins) / 2:.1%} ± {interval:.1%}), "
        f"{lead / len(a.bags):+.1f} points a hand"
    )


if __name__ == "__main__":
    main()
