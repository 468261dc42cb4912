"""Ratings for single players from the results of partnerships, by openskill."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

STARTING_RATING = 1500
POINTS_PER_SKILL = 40
PROVISIONAL_MATCHES = 5


class Contest(NamedTuple):
    winners: tuple[int, int]
    losers: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Rating:
    player: int
    rating: int
    won: int
    lost: int

    @property
    def provisional(self) -> bool:
        return self.won + self.lost < PROVISIONAL_MATCHES


def rate(contests: Iterable[Contest]) -> list[Rating]:
    """Everyone who played, best first. `contests` come in the order of the schedule."""
    model = PlackettLuce()
    skills: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    won, lost = Counter[int](), Counter[int]()
    for contest in contests:
        rated = model.rate([[skills[player] for player in side] for side in contest])
        for side, new_skills in zip(contest, rated, strict=True):
            skills.update(zip(side, new_skills, strict=True))
        won.update(contest.winners)
        lost.update(contest.losers)

    def shown(skill: PlackettLuceRating) -> int:
        return round(STARTING_RATING + (skill.mu - model.mu) * POINTS_PER_SKILL)

    ratings = [Rating(p, shown(skill), won[p], lost[p]) for p, skill in skills.items()]
    return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))
