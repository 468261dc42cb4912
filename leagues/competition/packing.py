"""The round robins of a season's divisions, on as many tables as there are and in as many rounds as it has."""

import heapq
from collections.abc import Sequence
from itertools import chain, pairwise, zip_longest

from leagues.competition.results import Pairing
from leagues.competition.round_robin import round_robin


def pack(
    divisions: Sequence[Sequence[int]], legs: int = 1, tables: int | None = None, limit: int | None = None
) -> list[list[Pairing]]:
    """The matches of each round, for divisions of two teams or more.

    After any round, the teams of a division are within one match of each other.
    """
    if tables is None or tables >= sum(len(teams) // 2 for teams in divisions):
        plans = [round_robin(teams, legs)[:limit] for teams in divisions]
        return [list(chain.from_iterable(filter(None, parts))) for parts in zip_longest(*plans)]
    queues = [_queue(teams, legs) for teams in divisions]
    # Divisions share the tables so as to finish together or, if the season is cut short, to give teams equal play.
    whole = _deal(queues, tables, shares=[len(queue) for queue in queues], limit=limit and limit + 1)
    if limit is None or len(whole) <= limit:
        return whole
    return _deal(queues, tables, shares=[len(teams) for teams in divisions], limit=limit)


def _deal(
    queues: Sequence[Sequence[Pairing]], tables: int, shares: Sequence[int], limit: int | None
) -> list[list[Pairing]]:
    """Each table goes to the division that is furthest behind its share, if the teams of its next match are free."""
    dealt = [0] * len(queues)
    rounds: list[list[Pairing]] = []
    while len(rounds) != limit:
        waiting = sorted(((dealt[n] + 1) / shares[n], n) for n, queue in enumerate(queues) if dealt[n] < len(queue))
        if not waiting:
            break
        matches: list[Pairing] = []
        rounds.append(matches)
        playing: set[int] = set()
        while waiting and len(matches) < tables:
            _, n = heapq.heappop(waiting)
            if dealt[n] < len(queues[n]) and playing.isdisjoint(match := queues[n][dealt[n]]):
                matches.append(match)
                playing.update(match)
                dealt[n] += 1
                heapq.heappush(waiting, ((dealt[n] + 1) / shares[n], n))
    return rounds


def _queue(teams: Sequence[int], legs: int) -> list[Pairing]:
    """Every match, in an order in which any (teams - 1) // 2 in a row have no team in common."""
    if len(teams) % 2 == 0:
        return list(chain.from_iterable(round_robin(teams, legs)))
    # Walecki's construction: a zigzag across a circle, closed through one more team, visits every team, and turning
    # it gives each match once. Turned further, it gives them again with the sides swapped.
    *circle, hub = teams
    queue = []
    for turn in range(len(circle) // 2 * legs):
        zigzag = (circle[(turn + ((n + 1) // 2 if n % 2 else -n // 2)) % len(circle)] for n in range(len(circle)))
        tour = [Pairing(*pair) for pair in pairwise([hub, *zigzag, hub])]
        queue += tour[::2] + tour[1::2]
    return queue
