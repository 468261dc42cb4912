"""Everyone plays everyone, by the circle method."""

from collections.abc import Sequence

from leagues.competition.results import Pairing


def round_robin(teams: Sequence[int], legs: int = 1) -> list[list[Pairing]]:
    """The matches of each round. A second leg repeats the first with the sides swapped."""
    first_leg = _one_leg(teams)
    return_leg = [[Pairing(away, home) for home, away in matches] for matches in first_leg]
    return [matches for leg in range(legs) for matches in (return_leg if leg % 2 else first_leg)]


def _one_leg(teams: Sequence[int]) -> list[list[Pairing]]:
    # An odd number of teams stand in a circle and pair off across it, leaving one over. That
    # team rests or, in an even field, plays the team that stands in the middle.
    size = len(teams) if len(teams) % 2 else len(teams) - 1
    rounds = []
    for spare in range(size):
        matches = []
        if size < len(teams):
            matches.append(_facing(teams[spare], teams[-1], swap=spare % 2 == 1))
        for step in range(1, size // 2 + 1):
            left, right = teams[(spare + step) % size], teams[(spare - step) % size]
            matches.append(_facing(left, right, swap=step % 2 == 0))
        rounds.append(matches)
    return rounds


def _facing(one: int, other: int, *, swap: bool) -> Pairing:
    return Pairing(other, one) if swap else Pairing(one, other)
