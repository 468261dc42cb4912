"""Swiss pairing: neighbors in the standings meet, nobody twice, and the bye rotates."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import rustworkx

from leagues.competition.results import Pairing

# Teams are paired by their places in the table, from 0. In an odd field the bye is one more place.
Edge = tuple[int, int]

NEIGHBOURS = 24
"""How far down the table an opponent is sought first, which keeps a large field quick."""
ATTEMPTS = 60
"""How many ways of playing out the season are tried before a pairing is taken for a dead end."""


@dataclass(frozen=True, slots=True)
class SwissRound:
    pairings: list[Pairing]
    bye: int | None


def usual_rounds(teams: int) -> int:
    """Enough rounds to leave at most one team unbeaten."""
    return (teams - 1).bit_length()


def most_rounds(teams: int) -> int:
    """The rounds after which every team has met every other."""
    return teams if teams % 2 else teams - 1


def pair_round(
    wins: Mapping[int, int],
    played: Sequence[Pairing],
    byes: Iterable[int] = (),
    rounds_after: int = 0,
) -> SwissRound:
    """Pair the teams of `wins`, which lists them in the order of the standings.

    In the first round the top half meets the bottom half. A rematch or a second bye is made only when no pairing
    avoids it, as after many withdrawals.
    """
    teams, byes = list(wins), list(byes)
    if not played and len(set(wins.values())) == 1 and wins.keys().isdisjoint(byes):
        return _halves(teams)
    place = {team: index for index, team in enumerate(teams)}
    used = Counter(
        (min(place[home], place[away]), max(place[home], place[away]))
        for home, away in played
        if home in place and away in place
    )
    if len(teams) % 2:
        used.update((place[team], len(teams)) for team in byes if team in place)
    edges = _Field(list(wins.values()), used).pair(rounds_after)

    home_surplus = Counter(home for home, _ in played)
    home_surplus.subtract(away for _, away in played)
    pairings, bye = [], None
    for upper, lower in sorted(edges):
        if lower == len(teams):
            bye = teams[upper]
        else:
            home, away = sorted((teams[upper], teams[lower]), key=home_surplus.__getitem__)
            pairings.append(Pairing(home, away))
    return SwissRound(pairings, bye)


def _halves(teams: Sequence[int]) -> SwissRound:
    half = len(teams) // 2
    pairings = [Pairing(teams[place], teams[half + place]) for place in range(half)]
    return SwissRound(pairings, teams[-1] if len(teams) % 2 else None)


class _Field:
    def __init__(self, wins: Sequence[int], used: Counter[Edge]) -> None:
        self.wins = wins
        self.used = used
        self.size = len(wins) + len(wins) % 2

    @cached_property
    def fresh(self) -> set[Edge]:
        """Every pairing still to be had. A large field seldom needs them all."""
        return {edge for edge in combinations(range(self.size), 2) if edge not in self.used}

    def pair(self, rounds_after: int) -> set[Edge]:
        near = {(a, b) for a in range(self.size) for b in range(a + 1, min(a + 1 + NEIGHBOURS, self.size))}
        if len(self.wins) % 2:
            near.update((place, len(self.wins)) for place in range(len(self.wins)))
        best = self._match(near - self.used.keys(), self._cost) or self._match(self.fresh, self._cost)
        if not best:
            return self._match(combinations(range(self.size), 2), self._cost)
        if self._is_roomy(rounds_after) or self._opening(self.fresh - best, rounds_after):
            return best
        return self._opening(self.fresh, rounds_after + 1) or best

    def _cost(self, edge: Edge) -> int:
        """Repeats outweigh any gaps in wins, and those outweigh any gaps in places."""
        upper, lower = edge
        lower_wins = self.wins[lower] if lower < len(self.wins) else min(self.wins) - 1
        gap = self.wins[upper] - lower_wins
        return self.used[edge] * 10**15 + gap**2 * 10**9 + (lower - upper) ** 2

    def _is_roomy(self, rounds_after: int) -> bool:
        """By Dirac's theorem, a round can be paired while each team has half the field to meet."""
        met = Counter(place for edge in self.used for place in edge)
        fewest_unmet = self.size - 1 - max(met.values(), default=0)
        return rounds_after == 0 or fewest_unmet - rounds_after >= self.size // 2

    def _opening(self, edges: set[Edge], rounds: int) -> set[Edge]:
        """The first of `rounds` rounds that can be made from `edges`; empty if none is found."""
        for attempt in range(ATTEMPTS):
            left, plan = set(edges), list[set[Edge]]()
            while len(plan) < rounds and (found := self._match(left, _shuffled(attempt))):
                plan.append(found)
                left -= found
            if len(plan) == rounds:
                return min(plan, key=lambda found: sum(map(self._cost, found)))
        return set()

    def _match(self, edges: Iterable[Edge], cost: Callable[[Edge], int]) -> set[Edge]:
        """The cheapest pairing of the whole field; empty if someone would be left out."""
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(range(self.size))
        graph.add_edges_from([(*edge, 10**18 - cost(edge)) for edge in sorted(edges)])
        found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        if len(found) * 2 < self.size:
            return set()
        return {(min(edge), max(edge)) for edge in found}


def _shuffled(attempt: int) -> Callable[[Edge], int]:
    # Hashes of integers are the same in every process, so a pairing can be reproduced.
    return lambda edge: hash((attempt, *edge)) % 1009
