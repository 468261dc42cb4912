"""The draw of a mixer, in which people enter alone and change partners every round.

While the field is unchanged, nobody sits out twice until everyone has once. Nobody has a partner again in the first
`n - 1` rounds of `n` players when at most one sits out, nor in the first `n / 2` rounds of any other field.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice
from random import Random
from typing import NamedTuple, TypeVar

import rustworkx

from leagues.competition.round_robin import round_robin

T = TypeVar("T")
Partners = tuple[int, int]

SEATS = 4
# How far the search for new opponents goes.
COMPARISONS, MOST_DRAWS_TRIED, RIVALS_TRIED, PASSES = 1300, 40, 16, 3
LARGEST_CIRCLE = 128
"""A larger field has new partners to spare for as long as any mixer lasts."""
WHIST_ROUNDS = {
    4: (0, 1, 2, 3),
    8: (7, 1, 5, 6, 0, 3, 4, 2),
    12: (2, 1, 5, 0, 9, 7, 6, 3, 8, 4, 10, 11),
    16: (7, 10, 3, 5, 13, 2, 12, 11, 8, 1, 15, 4, 14, 9, 0, 6),
    20: (5, 10, 14, 8, 7, 4, 18, 19, 1, 2, 9, 0, 15, 3, 16, 12, 11, 13, 6, 17),
    24: (5, 7, 9, 20, 19, 15, 22, 23, 13, 12, 4, 18, 14, 11, 10, 2, 1, 8, 3, 21, 16, 6, 0, 17),
}
"""The seating of one round of a cyclic whist tournament, by the size of the field.

For each other round, all but the last player move up one number. Everyone then partners everyone once, and opposes
everyone twice.
"""


class Table(NamedTuple):
    north: int
    south: int
    east: int
    west: int


class Draw(NamedTuple):
    tables: list[Table]
    sitting_out: list[int]


class History:
    """Who has sat with whom in the earlier rounds, which are given in order."""

    def __init__(self, rounds: Sequence[Sequence[Table]]) -> None:
        self.played = Counter(player for tables in rounds for table in tables for player in table)
        self.played_last = {player for tables in rounds[-1:] for table in tables for player in table}
        tables = list(chain(*rounds))
        self.partnered = _count(pair for n, s, e, w in tables for pair in ((n, s), (e, w)))
        opposed = _count(pair for n, s, e, w in tables for pair in ((n, e), (n, w), (s, e), (s, w)))
        # Having been partners counts for a little, so that people meet new faces.
        self._costs = self.partnered | {pair: 4 * n**3 + self.repeats(*pair) for pair, n in opposed.items()}

    def repeats(self, one: int, other: int) -> int:
        return self.partnered.get((one, other), 0)

    def staleness(self, ours: Partners, theirs: Partners) -> int:
        """What it costs for these to meet as opponents."""
        (a, b), (c, d), cost = ours, theirs, self._costs.get
        return cost((a, c), 0) + cost((a, d), 0) + cost((b, c), 0) + cost((b, d), 0)


def draw_round(players: Sequence[int], earlier: Sequence[Sequence[Table]], random: Random) -> Draw:
    """As many full tables as `players` allow. Give them in the same order every round."""
    if len(players) < SEATS:
        return Draw([], list(players))
    history, tables = History(earlier), len(players) // SEATS
    draws = list(_from_whist(players, history, random))
    if not draws:
        tries = min(MOST_DRAWS_TRIED, max(1, COMPARISONS // (tables * min(tables, RIVALS_TRIED))))
        choices = list(islice(_from_the_circle(players, history, random), tries))
        choices = choices or [_partners(_playing(players, history, random), history) for _ in range(tries)]
        draws = [_seated(players, partners, history, random) for partners in choices]
    return min(draws, key=lambda draw: _faults(draw, history))


def stand_in(free: Sequence[int], partner: int, earlier: Sequence[Sequence[Table]]) -> int:
    """Which of those who have no table should take the empty seat opposite `partner`."""
    history = History(earlier)
    return min(free, key=lambda player: (history.repeats(player, partner), history.played[player]))


def _count(pairs: Iterable[Partners]) -> dict[Partners, int]:
    """Each pair is there both ways round."""
    listed = list(pairs)
    return dict(Counter(listed + [(other, one) for one, other in listed]))


def _from_whist(players: Sequence[int], history: History, random: Random) -> Iterator[Draw]:
    """The rounds that are still unused, for a field that has them."""
    last = len(players) - 1
    for turn in random.sample(range(last), last) if len(players) in WHIST_ROUNDS else ():
        seated = [players[at if at == last else (at + turn) % last] for at in WHIST_ROUNDS[len(players)]]
        if not any(map(history.repeats, seated[::2], seated[1::2])):
            tables = [Table(*seated[at : at + SEATS]) for at in range(0, last, SEATS)]
            yield Draw(random.sample(tables, len(tables)), [])


def _from_the_circle(players: Sequence[int], history: History, random: Random) -> Iterator[list[Partners]]:
    """The rounds of a round robin of partners that are still unused. Any others would leave its last ones stuck."""
    if len(players) % SEATS > 1 or len(players) > LARGEST_CIRCLE:
        return
    most_played, rounds = max(history.played[player] for player in players), round_robin(players)
    for partners in random.sample(rounds, len(rounds)):
        if not any(history.repeats(*pair) for pair in partners):
            resting = set(players).difference(*partners)
            if all(history.played[player] == most_played for player in resting):
                yield list(partners)


def _playing(players: Sequence[int], history: History, random: Random) -> list[int]:
    """Those who have played the most sit out, so a latecomer catches up. The rest are in random order."""
    shuffled = random.sample(players, len(players))
    by_need = sorted(shuffled, key=lambda player: history.played[player])
    resting = set(by_need[len(players) - len(players) % SEATS :])
    return [player for player in shuffled if player not in resting]


def _partners(playing: Sequence[int], history: History) -> list[Partners]:
    """With the fewest repeats that these players allow."""
    pairs = list(zip(playing[::2], playing[1::2], strict=True))
    _untangle(pairs, history.repeats, len(pairs))
    if not any(history.repeats(*pair) for pair in pairs):
        return pairs
    graph, heaviest = rustworkx.PyGraph[int, int](), 1 + max(history.partnered.values()) ** 2
    graph.add_nodes_from(playing)
    for one, other in combinations(range(len(playing)), 2):
        graph.add_edge(one, other, heaviest - history.repeats(playing[one], playing[other]) ** 2)
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(playing[one], playing[other]) for one, other in sorted(map(sorted, found))]


def _seated(players: Sequence[int], partners: Sequence[Partners], history: History, random: Random) -> Draw:
    sides = [pair if random.getrandbits(1) else (pair[1], pair[0]) for pair in random.sample(partners, len(partners))]
    meetings = list(zip(sides[::2], sides[1::2], strict=True))
    _untangle(meetings, history.staleness, RIVALS_TRIED)
    seated = set(chain(*partners))
    return Draw([Table(*ours, *theirs) for ours, theirs in meetings], [each for each in players if each not in seated])


def _untangle(pairs: list[tuple[T, T]], cost: Callable[[T, T], int], reach: int) -> None:
    """Let each pair trade a member with any of the next `reach` pairs, wherever that costs less."""
    for _ in range(PASSES):
        before = list(pairs)
        for at in range(len(pairs)):
            for step in range(1, min(reach + 1, len(pairs))):
                (a, b), (c, d) = pairs[at], pairs[there := (at + step) % len(pairs)]
                if not cost(a, b):
                    break
                ways = ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
                pairs[at], pairs[there] = min(ways, key=lambda way: cost(*way[0]) + cost(*way[1]))
        if pairs == before:
            return


def _faults(draw: Draw, history: History) -> tuple[int, int, int]:
    """The worst kind first: partners again, sitting out twice running, and opponents again."""
    sides = [((north, south), (east, west)) for north, south, east, west in draw.tables]
    return (
        sum(history.repeats(*side) ** 2 for side in chain(*sides)),
        sum(player not in history.played_last for player in draw.sitting_out),
        sum(history.staleness(*table) for table in sides),
    )
