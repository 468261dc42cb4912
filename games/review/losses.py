"""What one person's decisions cost, game by game, over the games of theirs that have been reviewed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q

from games.common.users import User
from games.engine import Seat
from games.models import Place

from .decisions import clear_losses
from .models import Review

LATEST_GAMES = 30


@dataclass(frozen=True, slots=True)
class GameLosses:
    """In points lost a hand."""

    game: str
    at: datetime
    hands: int
    """Those in which they made a decision of their own."""
    bidding: float
    play: float


@dataclass(frozen=True, slots=True)
class Losses:
    games: Sequence[GameLosses]
    """Oldest first."""
    next_to_review: str | None
    """The latest of their games that has no review."""
    under_way: int

    @property
    def hands(self) -> int:
        return sum(game.hands for game in self.games)

    @property
    def bidding(self) -> float | None:
        return round(sum(game.bidding * game.hands for game in self.games) / self.hands, 1) if self.games else None

    @property
    def play(self) -> float | None:
        return round(sum(game.play * game.hands for game in self.games) / self.hands, 1) if self.games else None


def losses_of(user: User) -> Losses:
    places = Place.objects.filter(user=user, hands__gt=0, game__practice_of=None).order_by("-game__finished_at")
    # The decisions are large, so they are not read for the rows that sorting leaves out.
    reviewed = places.filter(game__review__status=Review.Status.DONE)
    latest = list(reviewed.values_list("game", "seat", "game__finished_at")[:LATEST_GAMES])
    decisions = dict(Review.objects.filter(game__in=[game for game, *_ in latest]).values_list("game", "decisions"))
    games = (_in_game(game, at, decisions.get(game, []), Seat(seat)) for game, seat, at in reversed(latest) if at)
    unreviewed = places.filter(Q(game__review=None) | Q(game__review__status=Review.Status.FAILED))
    return Losses(
        [game for game in games if game],
        next_to_review=unreviewed.values_list("game", flat=True).first(),
        under_way=places.filter(game__review__status__in=Review.UNFINISHED).count(),
    )


def _in_game(game: str, at: datetime, decisions: Sequence[dict[str, Any]], seat: Seat) -> GameLosses | None:
    """Only clear losses count, as on the review's page. The rest is mostly noise, which would only ever add."""
    hands = len({each["hand"] for each in decisions if each["seat"] == seat and not each["covered"]})
    if not hands:
        return None
    losses = clear_losses(decisions, seat)
    bidding, play = (sum(each["points_lost"] for each in losses if each["is_bid"] is kind) for kind in (True, False))
    return GameLosses(game, at, hands, round(bidding / hands, 1), round(play / hands, 1))
