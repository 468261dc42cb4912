"""Single and double elimination: a fixed plan of slots, filled in as results come."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

Part = Literal["winners", "losers", "final"]
FINAL, REPLAY = "F1", "F2"


class Gap(Enum):
    """What stands in a slot in place of a team."""

    BYE = "bye"
    UNDECIDED = "undecided"


Entrant = int | Gap


class Feed(NamedTuple):
    """A place filled by the winner or the loser of an earlier slot."""

    slot: str
    takes: Literal["winner", "loser"] = "winner"


@dataclass(frozen=True, slots=True)
class Slot:
    key: str
    part: Part
    column: int
    """Its round within its part of the bracket, from 1."""
    round: int
    """The first round of the calendar in which it can be played, from 1."""
    sources: tuple[int | Feed, int | Feed]
    """A seed's number, or an earlier slot."""


class Outcome(NamedTuple):
    """A finished match. With no winner, both teams are out."""

    home: int
    away: int
    winner: int | None


@dataclass(frozen=True, slots=True)
class Tie:
    """A slot as things stand."""

    slot: Slot
    home: Entrant
    away: Entrant
    winner: Entrant
    loser: Entrant

    @property
    def teams(self) -> tuple[int, int] | None:
        """The two teams, if this is a match and both are known."""
        if isinstance(self.home, Gap) or isinstance(self.away, Gap):
            return None
        return self.home, self.away


def plan(teams: int, *, double: bool) -> list[Slot]:
    """Every slot, each after those that feed it. Seeds past `teams` are byes."""
    builder = _Builder()
    winners = [builder.column("winners", _seed_order(teams))]
    while len(winners[-1]) > 1:
        winners.append(builder.column("winners", winners[-1]))
    if not double:
        return list(builder.slots.values())

    alive = _losers(winners[0])
    for number, column in enumerate(winners[1:]):
        alive = builder.column("losers", alive)
        # Teams drop in from alternate ends, which puts off a rematch for as long as it can be.
        dropping = _losers(column) if number % 2 else _losers(column)[::-1]
        paired = [feed for pair in zip(dropping, alive, strict=True) for feed in pair]
        alive = builder.column("losers", paired)
    builder.add(FINAL, "final", 1, (winners[-1][0], alive[0]))
    builder.add(REPLAY, "final", 2, (Feed(FINAL, "loser"), Feed(FINAL)))
    return list(builder.slots.values())


def resolve(seeds: Sequence[int], outcomes: Mapping[str, Outcome], *, double: bool) -> list[Tie]:
    """Fill the plan in. The last tie's winner is the champion.

    An outcome counts only while its two teams are the ones who reach that slot.
    """
    ties: dict[str, Tie] = {}

    def entrant(source: int | Feed) -> Entrant:
        if isinstance(source, Feed):
            feeder = ties[source.slot]
            return feeder.winner if source.takes == "winner" else feeder.loser
        return seeds[source - 1] if source <= len(seeds) else Gap.BYE

    for slot in plan(len(seeds), double=double):
        if slot.key == REPLAY and not _may_need_replay(ties[FINAL]):
            break
        home, away = map(entrant, slot.sources)
        ties[slot.key] = Tie(slot, home, away, *_decide(home, away, outcomes.get(slot.key)))
    return list(ties.values())


def exits(ties: Sequence[Tie], withdrawn: Collection[int] = ()) -> dict[int, Slot | None]:
    """The slot in which each team went out, or None for one that is still in or has won."""
    out: dict[int, Slot | None] = {}
    # A team's last tie is the one that it waits in, or that put it out, or the final that it won.
    for tie in ties:
        for team in (tie.home, tie.away):
            if not isinstance(team, Gap):
                goes_on = tie.winner == team or (tie.winner is Gap.UNDECIDED and team not in withdrawn)
                out[team] = None if goes_on else tie.slot
    return out


def places(ties: Sequence[Tie], teams: Collection[int], withdrawn: Collection[int] = ()) -> dict[int, int]:
    """The place of each of `teams`. Those who went out in the same round share one, below all that are still in."""
    still_in = ties[-1].slot.round + 1
    rounds_reached = {team: slot.round if slot else still_in for team, slot in exits(ties, withdrawn).items()}
    reached = {team: rounds_reached.get(team, 0) for team in teams}
    rounds = sorted(reached.values())
    return {team: 1 + len(rounds) - bisect_right(rounds, last) for team, last in reached.items()}


def _may_need_replay(final: Tie) -> bool:
    return final.winner is Gap.UNDECIDED or (final.teams is not None and final.winner == final.away)


def _decide(home: Entrant, away: Entrant, outcome: Outcome | None) -> tuple[Entrant, Entrant]:
    if Gap.BYE in (home, away):
        return (away if home is Gap.BYE else home), Gap.BYE
    if outcome is None or (outcome.home, outcome.away) != (home, away):
        return Gap.UNDECIDED, Gap.UNDECIDED
    if outcome.winner is None:
        return Gap.BYE, Gap.BYE
    return (home, away) if outcome.winner == home else (away, home)


def _seed_order(teams: int) -> list[int]:
    """Seeds from the top of the bracket down, so that the best meet last: 1 8 4 5 2 7 3 6."""
    order = [1, 2]
    while len(order) < teams:
        total = 2 * len(order) + 1
        order = [seed for high in order for seed in (high, total - high)]
    return order


def _losers(column: Sequence[Feed]) -> list[Feed]:
    return [Feed(feed.slot, "loser") for feed in column]


class _Builder:
    def __init__(self) -> None:
        self.slots: dict[str, Slot] = {}
        self.columns = {"winners": 0, "losers": 0}

    def column(self, part: Part, sources: Sequence[int | Feed]) -> list[Feed]:
        """Pair `sources` off in order as the part's next column, and return its winners."""
        self.columns[part] += 1
        column = self.columns[part]
        pairs = zip(sources[::2], sources[1::2], strict=True)
        return [self.add(f"{part[0].upper()}{column}.{row}", part, column, pair) for row, pair in enumerate(pairs, 1)]

    def add(self, key: str, part: Part, column: int, pair: tuple[int | Feed, int | Feed]) -> Feed:
        before = [self.slots[source.slot].round for source in pair if isinstance(source, Feed)]
        self.slots[key] = Slot(key, part, column, max(before, default=0) + 1, pair)
        return Feed(key)
