"""Ratings for single players from the results of partnerships, by openskill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from struct import Struct
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

STARTING_RATING = 1500
POINTS_PER_SKILL = 40
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce()
_PACKED = Struct("<qddii")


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


class _Record(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    won: int = 0
    lost: int = 0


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

    def add(self, contests: Iterable[Contest | MixedContest]) -> None:
        for contest in contests:
            games = contest.games if isinstance(contest, MixedContest) else (contest,)
            winners = {player for game in games for player in game.winners}
            losers = {player for game in games for player in game.losers}
            skills = self._after_game(games[0]) if len(set(games)) == 1 else self._shared(games)
            for player, (mu, sigma) in skills.items():
                _, _, won, lost = self._record(player)
                self._records[player] = _Record(mu, sigma, won + (player in winners), lost + (player in losers))

    def ratings(self) -> list[Rating]:
        """Everyone who played, best first."""
        ratings = [
            Rating(player, round(STARTING_RATING + (mu - _MODEL.mu) * POINTS_PER_SKILL), won, lost)
            for player, (mu, _, won, lost) in self._records.items()
        ]
        return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))

    def _record(self, player: int) -> _Record:
        return self._records.get(player) or _Record()

    def _after_game(self, game: Contest) -> dict[int, tuple[float, float]]:
        winners, losers = _MODEL.rate([[_MODEL.rating(*self._record(player)[:2]) for player in side] for side in game])
        skills = [(skill.mu, skill.sigma) for skill in winners + losers]
        return dict(zip(game.winners + game.losers, skills, strict=True))

    def _shared(self, games: Sequence[Contest]) -> dict[int, tuple[float, float]]:
        """Each player moves by the share of the match that they played."""
        moved: dict[int, tuple[float, float]] = {}
        for game in games:
            for player, (mu, sigma) in self._after_game(game).items():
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
