"""Counts for an organizer who has doubts about a pair. Nothing here weighs them, or comes to a verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.queries import Stats
from games.queries.career import stats_of
from leagues.models import Member
from leagues.queries.meetings import Pairing, PlayedGame, Tally, games_of, head_to_head
from leagues.queries.players import live_places

CAUTION = (
    "These counts cannot show that anyone cheated, or that nobody did. Partners who know each other do better together "
    "by fair means, opponents differ, and in a league of many pairs a few will stand out by luck alone."
)
FEW_GAMES = 20


@dataclass(frozen=True, slots=True)
class Sample:
    results: Tally
    stats: Stats
    """Of those games that were played at the live table."""


@dataclass(frozen=True, slots=True)
class Comparison:
    member: Member
    together: Sample
    apart: Sample
    """With any other partner, which includes their games against each other."""

    @property
    def samples(self) -> tuple[Sample, Sample]:
        return self.together, self.apart


@dataclass(frozen=True, slots=True)
class Evidence:
    pairing: Pairing
    players: tuple[Comparison, Comparison]
    everyone_else: Stats
    caution: str = CAUTION

    @property
    def is_thin(self) -> bool:
        return any(sample.results.played < FEW_GAMES for each in self.players for sample in each.samples)


def evidence_on(one: Member, other: Member) -> Evidence:
    games = games_of(one)
    rest = one.league.members.filter(bot="").exclude(pk__in=[one.pk, other.pk])
    players = _compare(one, other, games), _compare(other, one, games_of(other))
    return Evidence(head_to_head(one, other, games), players, stats_of(live_places(rest)))


def _compare(member: Member, other: Member, games: Sequence[PlayedGame]) -> Comparison:
    rows = live_places([member]).values_list("game", *Stats._fields[1:])
    by_game = {game: Stats(1, *figures) for game, *figures in rows}
    together = _sample([game for game in games if game.partner == other.pk], by_game)
    return Comparison(member, together, _sample([game for game in games if game.partner != other.pk], by_game))


def _sample(games: Sequence[PlayedGame], by_game: Mapping[str, Stats]) -> Sample:
    live = [by_game[game.game] for game in games if game.game and game.game in by_game]
    return Sample(Tally(games), Stats(*map(sum, zip(*live, strict=True))))
