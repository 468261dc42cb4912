"""Ratings for single players from the results of partnerships, by openskill."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

STARTING_RATING = 1500
POINTS_PER_SKILL = 40
PROVISIONAL_MATCHES = 5

Skills = Mapping[int, PlackettLuceRating]


class Contest(NamedTuple):
    winners: tuple[int, int]
    losers: tuple[int, int]


class MixedContest(NamedTuple):
    """A match whose lineup may have changed: for each game, who sat for the match's winners and who for its losers."""

    games: tuple[Contest, ...]


@dataclass(frozen=True, slots=True)
class Rating:
    player: int
    rating: int
    won: int
    lost: int

    @property
    def provisional(self) -> bool:
        return self.won + self.lost < PROVISIONAL_MATCHES


def rate(contests: Iterable[Contest | MixedContest]) -> list[Rating]:
    """Everyone who played, best first. `contests` come in the order of the schedule."""
    model = PlackettLuce()
    skills: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    won, lost = Counter[int](), Counter[int]()
    for contest in contests:
        games = contest.games if isinstance(contest, MixedContest) else (contest,)
        skills.update(_after_game(model, skills, games[0]) if len(set(games)) == 1 else _shared(model, skills, games))
        won.update({player for game in games for player in game.winners})
        lost.update({player for game in games for player in game.losers})

    def shown(skill: PlackettLuceRating) -> int:
        return round(STARTING_RATING + (skill.mu - model.mu) * POINTS_PER_SKILL)

    ratings = [Rating(p, shown(skill), won[p], lost[p]) for p, skill in skills.items()]
    return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))


def _after_game(model: PlackettLuce, skills: Skills, game: Contest) -> Skills:
    winners, losers = model.rate([[_copy(model, skills[player]) for player in side] for side in game])
    return dict(zip(game.winners + game.losers, winners + losers, strict=True))


def _shared(model: PlackettLuce, skills: Skills, games: Sequence[Contest]) -> Skills:
    """Each player moves by the share of the match that they played."""
    moved: dict[int, PlackettLuceRating] = {}
    for game in games:
        for player, after in _after_game(model, skills, game).items():
            skill = moved.setdefault(player, _copy(model, skills[player]))
            skill.mu += (after.mu - skills[player].mu) / len(games)
            skill.sigma += (after.sigma - skills[player].sigma) / len(games)
    return moved


def _copy(model: PlackettLuce, skill: PlackettLuceRating) -> PlackettLuceRating:
    return model.rating(skill.mu, skill.sigma)
