"""A report as one reader may see it. Nothing here reads a move, so it holds no card."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.common.users import User
from games.engine import SIDES, Seat, Side
from games.models import ChatLine, Game, Place

from .models import Report

LINES_BEFORE, LINES_AFTER = 400, 100


class Person(NamedTuple):
    user: User
    name: str
    seat: Seat | None

    @property
    def username(self) -> str:
        return self.user.username


def people_at(game: Game, reader: User) -> list[Person]:
    """The others who have a seat, and then the watchers whose chat the reader can see."""
    places = game.places.select_related("user").order_by("id")
    people = {place.user: Person(place.user, place.marked_name, Seat(place.seat)) for place in places if place.user}
    for line in readable_chat(game, reader).select_related("user").order_by("-id")[:LINES_BEFORE]:
        people.setdefault(line.user, Person(line.user, line.name, None))
    return [person for user, person in people.items() if user != reader]


def is_playing(game: Game, reader: User) -> bool:
    return not game.finished_at and game.places.filter(Q(user=reader) | Q(held_for=reader)).exists()


def readable_chat(game: Game, reader: User) -> QuerySet[ChatLine]:
    """As at the table, a player reads what watchers say only once the game is over."""
    return game.chat.exclude(seat="", before_deal=False) if is_playing(game, reader) else game.chat.all()


@dataclass(frozen=True)
class Case:
    report: Report
    reader: User

    @cached_property
    def is_sealed(self) -> bool:
        """The reader is playing this game, and a note or a watcher might name a card."""
        return is_playing(self.report.game, self.reader)

    @property
    def is_about_reader(self) -> bool:
        """Only an operator can come to read one. They do not learn who sent it."""
        return self.report.about_id == self.reader.pk

    @property
    def note(self) -> str | None:
        return None if self.is_sealed or self.is_about_reader else self.report.note

    @property
    def outcome(self) -> str | None:
        return None if self.is_sealed or self.is_about_reader else self.report.outcome

    @property
    def about(self) -> Person:
        return self._person(self.report.about)

    @property
    def reporter(self) -> Person | None:
        return self._person(user) if (user := self.report.reporter) and not self.is_about_reader else None

    @property
    def sides(self) -> list[tuple[Side, list[Place], int]]:
        """Each with its players and its points."""
        places = list((game := self.report.game).places.select_related("user"))
        return [
            (side, [place for place in places if place.seat in side.seats], points)
            for side, points in zip(SIDES, (game.ns_points, game.ew_points), strict=True)
        ]

    @cached_property
    def chat_before(self) -> list[ChatLine]:
        return list(self._chat.filter(at__lte=self.report.sent_at).order_by("-id")[:LINES_BEFORE])[::-1]

    @cached_property
    def chat_after(self) -> list[ChatLine]:
        return list(self._chat.filter(at__gt=self.report.sent_at).order_by("id")[:LINES_AFTER])

    @property
    def chat(self) -> list[ChatLine]:
        return self.chat_before + self.chat_after

    @property
    def lines_left_out(self) -> int:
        return self._chat.count() - len(self.chat)

    @cached_property
    def _chat(self) -> QuerySet[ChatLine]:
        return readable_chat(self.report.game, self.reader).select_related("user")

    def _person(self, user: User) -> Person:
        place = self.report.game.places.filter(user=user).first()
        return Person(user, place.marked_name, Seat(place.seat)) if place else Person(user, user.marked_name, None)
