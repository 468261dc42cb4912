"""Ratings for single players from the results of partnerships, by openskill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from struct import Struct
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

STARTING_RATING = 1500
POINTS_PER_SKILL = 40
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce()
_PACKED = Struct("<qddiii")


class Contest(NamedTuple):
    winners: tuple[int, int]
    losers: tuple[int, int]


class MixedContest(NamedTuple):
    """A match whose lineup may have changed: for each game, who sat for the match's winners and who for its losers."""

    games: tuple[Contest, ...]
    drawn: bool = False
    """If so, either side may be given as the winners."""
    match: int = 0


class RatingChange(NamedTuple):
    player: int
    match: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Rating:
    player: int
    rating: int
    won: int
    lost: int
    drawn: int = field(default=0, kw_only=True)

    @property
    def provisional(self) -> bool:
        return self.won + self.drawn + self.lost < PROVISIONAL_MATCHES


class _Record(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    won: int = 0
    lost: int = 0
    drawn: int = 0


def _rating(mu: float) -> int:
    return round(STARTING_RATING + (mu - _MODEL.mu) * POINTS_PER_SKILL)


class Ladder:
    """Everyone's skill after some contests. Packed and unpacked, it goes on exactly as it would have."""

    def __init__(self) -> None:
        self._records: dict[int, _Record] = {}

    def pack(self) -> bytes:
        return b"".join(_PACKED.pack(player, *record) for player, record in self._records.items())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        ladder = cls()
        ladder._records = {player: _Record(*record) for player, *record in _PACKED.iter_unpack(packed)}
        return ladder

    @staticmethod
    def players_in(packed: bytes) -> int:
        return len(packed) // _PACKED.size

    def add(self, contests: Iterable[Contest | MixedContest]) -> list[RatingChange]:
        changes = []
        for contest in contests:
            games, is_drawn, match = contest if isinstance(contest, MixedContest) else MixedContest((contest,))
            winners = {player for game in games for player in game.winners}
            losers = {player for game in games for player in game.losers}
            skills = self._after_game(games[0], is_drawn) if len(set(games)) == 1 else self._shared(games, is_drawn)
            for player, (mu, sigma) in skills.items():
                mu_before, _, won, lost, drawn = self._record(player)
                if not is_drawn:
                    won, lost = won + (player in winners), lost + (player in losers)
                self._records[player] = _Record(mu, sigma, won, lost, drawn + is_drawn)
                changes.append(RatingChange(player, match, _rating(mu_before), _rating(mu)))
        return changes

    def ratings(self) -> list[Rating]:
        """Everyone who played, best first."""
        ratings = [
            Rating(player, _rating(mu), won, lost, drawn=drawn)
            for player, (mu, _, won, lost, drawn) in self._records.items()
        ]
        return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))

    def _record(self, player: int) -> _Record:
        return self._records.get(player) or _Record()

    def _after_game(self, game: Contest, is_drawn: bool) -> dict[int, tuple[float, float]]:
        sides = [[_MODEL.rating(*self._record(player)[:2]) for player in side] for side in game]
        winners, losers = _MODEL.rate(sides, ranks=[1, 1] if is_drawn else None)
        skills = [(skill.mu, skill.sigma) for skill in winners + losers]
        return dict(zip(game.winners + game.losers, skills, strict=True))

    def _shared(self, games: Sequence[Contest], is_drawn: bool) -> dict[int, tuple[float, float]]:
        """Each player moves by the share of the match that they played."""
        moved: dict[int, tuple[float, float]] = {}
        for game in games:
            for player, (mu, sigma) in self._after_game(game, is_drawn).items():
                before = self._record(player)
                so_far = moved.get(player, (before.mu, before.sigma))
                moved[player] = (
                    so_far[0] + (mu - before.mu) / len(games),
                    so_far[1] + (sigma - before.sigma) / len(games),
                )
        return moved


def rate(contests: Iterable[Contest | MixedContest]) -> list[Rating]:
    """Everyone who played, best first. `contests` come in the order of the schedule."""
    ladder = Ladder()
    ladder.add(contests)
    return ladder.ratings()
