"""Pools: groups of even strength, whose best teams go on to one bracket."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from leagues.competition.knockout import plan
from leagues.competition.standings import Row


def deal_pools(chosen: Mapping[int, int | None], pools: int) -> dict[int, int]:
    """Give each team a pool. Those with none chosen, best first, are dealt back and forth: 1 2 3 3 2 1."""
    placed = {team: pool for team, pool in chosen.items() if pool and pool <= pools}
    sizes = Counter(placed.values())
    numbers = list(range(1, pools + 1))
    seats = (pool for size in count() for pool in numbers[:: -1 if size % 2 else 1] if sizes[pool] <= size)
    waiting = (team for team in chosen if team not in placed)
    return placed | dict(zip(waiting, seats, strict=False))


def by_merit(rows: Sequence[Row]) -> list[Row]:
    """Best first, by score and then point difference. Both are per match, since pools can differ in size."""

    def merit(row: Row) -> tuple[float, float]:
        score = row.won + row.drawn / 2 if row.league_points is None else row.league_points
        return score / max(row.played, 1), row.point_diff / max(row.played, 1)

    return sorted(rows, key=merit, reverse=True)


def playoff_seeds(pools: Sequence[Sequence[int]], merit: Sequence[int]) -> list[int]:
    """The pools' qualifiers, each pool's best first, as the seeds of one bracket.

    The pools' winners come first, then their runners-up, and so on. Within such a tier, teams are in the order that
    they have in `merit`, as far as that lets a pool's teams be kept apart for as long as possible.
    """
    order = {team: index for index, team in enumerate(merit)}
    qualifiers = sorted(
        (tier, order[team], pool) for pool, teams in enumerate(pools) for tier, team in enumerate(teams)
    )
    held: list[list[int]] = [[] for _ in pools]
    for seed, (_, _, pool) in enumerate(qualifiers):
        held[pool].append(seed)
    draw = _Draw(len(qualifiers))
    # Winners and runners-up go to opposite halves first, and are moved again only if the rest cannot be spread.
    best = draw.spread([seeds[:2] for seeds in held])
    held = draw.spread(draw.spread([top + seeds[2:] for top, seeds in zip(best, held, strict=True)], fixed=2))
    holders = {seed: pools[pool][tier] for pool, seeds in enumerate(held) for tier, seed in enumerate(seeds)}
    return [holders[seed] for seed in sorted(holders)]


class _Draw:
    """Shares a bracket's seeds, from 0, among pools. Two pools only ever trade seeds of the same tier."""

    def __init__(self, teams: int) -> None:
        lines = [seed for slot in plan(teams, double=False) for seed in slot.sources if isinstance(seed, int)]
        self.line = {seed - 1: index for index, seed in enumerate(lines)}
        self.rounds = range(1, (teams - 1).bit_length() + 1)

    def spread(self, held: Sequence[list[int]], fixed: int = 0) -> list[list[int]]:
        """Even out two pools at a time until no two can be bettered, as in de Werra's equitable colorings.

        The first `fixed` tiers stay as they are.
        """
        held, unsettled = list(held), set(range(len(held)))
        while unsettled:
            unsettled.remove(one := min(unsettled))
            for other in sorted(set(range(len(held))) - unsettled - {one}):
                traded = self._traded(held[one], held[other], fixed)
                if traded[0] != held[one] and self._crowding(*traded) < self._crowding(held[one], held[other]):
                    held[one], held[other] = traded
                    unsettled |= {one, other}
        return held

    def _crowding(self, *pools: Sequence[int]) -> list[int]:
        """For each round, a figure that grows with the pairs from one pool that could have met by then."""
        parts = (
            Counter((pool, self.line[seed] >> n) for pool, seeds in enumerate(pools) for seed in seeds)
            for n in self.rounds
        )
        return [sum(teams**2 for teams in part.values()) for part in parts]

    def _traded(self, one: Sequence[int], other: Sequence[int], fixed: int) -> tuple[list[int], list[int]]:
        """Each seed is linked to the other pool's of its tier, and to a neighbor in the bracket.

        The seeds along a chain of links go to the two pools in turn, so every part of the bracket is shared evenly.
        """
        tiers = list(zip(one[fixed:], other[fixed:], strict=False))
        across = dict(tiers) | {theirs: ours for ours, theirs in tiers}
        beside = self._neighbors([*one, *other])
        is_ones = {seed: seed in one for seed in (*one, *other) if seed not in across}

        def follow(seed: int | None, to_one: bool) -> None:
            while seed is not None and seed not in is_ones:
                is_ones[seed], is_ones[across[seed]] = to_one, not to_one
                seed = beside.get(across[seed])

        for seed in [*is_ones, *sorted(across)]:
            follow(seed, seed in one)
            follow(beside.get(seed), not is_ones[seed])
        return sorted(seed for seed in is_ones if is_ones[seed]), sorted(seed for seed in is_ones if not is_ones[seed])

    def _neighbors(self, seeds: Sequence[int]) -> dict[int, int]:
        """Pair seeds off with the first that they could meet, so that no part of the bracket has two left over."""
        beside: dict[int, int] = {}
        for n in self.rounds:
            waiting: dict[int, int] = {}
            for seed in (seed for seed in seeds if seed not in beside):
                if (rival := waiting.setdefault(self.line[seed] >> n, seed)) != seed:
                    beside[seed], beside[rival] = rival, seed
        return beside
