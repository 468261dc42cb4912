"""One person's finished games, summed up. It reads the summary columns, and never a move."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate, takewhile
from typing import NamedTuple

from django.db.models import BooleanField, Count, ExpressionWrapper, F, Q, QuerySet, Sum

from games.common.users import User
from games.engine import SIDES
from games.models import Place

from .games import Stats

FORM_LENGTH = 10
RECENT_GAMES = 20
TREND_POINTS = 40
_FINISHED_NO_HAND = Q(first_hand__gt=1, hands=0)
"""A newcomer for whom the game ended before they had finished a hand. It was a bot's game, not theirs."""


class GameResult(NamedTuple):
    at: datetime
    won: bool


class Person(NamedTuple):
    """One of an account, a level of bot, or a name that a host knows by a number of its own."""

    user: int | None = None
    bot: str = ""
    plain_name: int | None = None


class Meetings(NamedTuple):
    """Games with or against one person that came out the same way for the reader."""

    person: Person
    as_partner: bool
    won: bool
    games: int


class HeadToHead(NamedTuple):
    person: Person
    won: int
    lost: int


class TrendPoint(NamedTuple):
    game: int
    """Counted from the first."""
    at: datetime
    win_percent: int


@dataclass(frozen=True)
class Results:
    games: Sequence[GameResult]
    """Oldest first."""

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def form(self) -> str:
        return "".join("W" if game.won else "L" for game in self.games[-FORM_LENGTH:])

    @property
    def streak(self) -> int:
        """Wins in a row, up to the latest game."""
        return sum(1 for _ in takewhile(lambda game: game.won, reversed(self.games)))

    @property
    def best_streak(self) -> int:
        return max(accumulate((game.won for game in self.games), lambda run, won: (run + 1) * won, initial=0))

    @property
    def window(self) -> int:
        """How many games each point of the trend covers. It grows to a fifth of them all, so that luck evens out."""
        return 5 if self.played < RECENT_GAMES else max(10, self.played // 50 * 10)

    @property
    def trend(self) -> list[TrendPoint]:
        """Empty until there are two points to join."""
        window, span = self.window, self.played - self.window
        if span < 1:
            return []
        wins, steps = list(accumulate((game.won for game in self.games), initial=0)), min(span, TREND_POINTS - 1)
        return [
            TrendPoint(game, self.games[game - 1].at, round(100 * (wins[game] - wins[game - window]) / window))
            for game in (window + span * step // steps for step in range(steps + 1))
        ]


def live_results(user: User, void: Collection[str] = ()) -> list[GameResult]:
    rows = _decided(user, void).values_list("game__finished_at", "seat", "game__winner")
    return [GameResult(at, seat in winner) for at, seat, winner in rows if at]


def live_stats(user: User, void: Collection[str] = (), latest: int | None = None) -> Stats:
    """Over the games in which they played a hand, or over the `latest` few."""
    places = _decided(user, void).filter(hands__gt=0)
    return stats_of(places.order_by("-game__finished_at")[:latest] if latest else places)


def stats_of(places: QuerySet[Place]) -> Stats:
    sums = places.aggregate(Count("pk"), *(Sum(field, default=0) for field in Stats._fields[1:]))
    return Stats(sums["pk__count"], *(sums[f"{field}__sum"] for field in Stats._fields[1:]))


def live_meetings(user: User, void: Collection[str] = ()) -> list[Meetings]:
    """A player whose account is gone is left out."""
    own = Q(game__places__user=user) & (Q(game__places__first_hand=1) | Q(game__places__hands__gt=0))
    # One filter, so that every mention of `game__places` is of the same place: the user's.
    places = Place.objects.filter(own, ~_FINISHED_NO_HAND, game__winner__in=SIDES).exclude(game__in=void)
    others = places.annotate(mine=F("game__places__seat"))
    together = Q(*(Q(seat__in=side.seats, mine__in=side.seats) for side in SIDES), _connector=Q.OR)
    victory = Q(*(Q(game__winner=side, mine__in=side.seats) for side in SIDES), _connector=Q.OR)
    rows = (
        others.exclude(seat=F("mine"))
        .exclude(user=None, bot="")
        .annotate(together=ExpressionWrapper(together, BooleanField()), won=ExpressionWrapper(victory, BooleanField()))
        .values_list("user", "bot", "together", "won")
        .annotate(Count("game", distinct=True))
    )
    return [Meetings(Person(other, bot), as_partner, won, games) for other, bot, as_partner, won, games in rows]


def head_to_head(meetings: Iterable[Meetings], *, as_partner: bool) -> list[HeadToHead]:
    """People before bots, and then by games played."""
    games = defaultdict[Person, Counter[bool]](Counter)
    for each in meetings:
        if each.as_partner == as_partner:
            games[each.person][each.won] += each.games
    rows = [HeadToHead(person, count[True], count[False]) for person, count in games.items()]
    return sorted(rows, key=lambda row: (bool(row.person.bot), -row.won - row.lost, -row.won, repr(row.person)))


def _decided(user: User, void: Collection[str]) -> QuerySet[Place]:
    """A game that was canceled, that expired, or that its host has made `void` is no part of a record."""
    return Place.objects.filter(user=user, game__winner__in=SIDES).exclude(_FINISHED_NO_HAND).exclude(game__in=void)
