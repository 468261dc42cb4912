"""Fitting a late team into a round robin, with as little else changed as keeps the season short."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from leagues.competition.results import Pairing

EFFORT = 128
"""The opponents are tried in several orders, so that this many matches are placed in all."""


class Fixture(NamedTuple):
    teams: Pairing
    id: int | None = None
    """None for a match that is not made yet."""


@dataclass
class OpenRound:
    """A round that can still change."""

    busy: set[int] = field(default_factory=set)
    free_tables: int | None = None
    movable: list[Fixture] = field(default_factory=list)
    arriving: list[Fixture] = field(default_factory=list)

    def copy(self) -> "OpenRound":
        return OpenRound(set(self.busy), self.free_tables, list(self.movable), list(self.arriving))

    def has_room_for(self, fixture: Fixture, leaving: Fixture | None = None) -> bool:
        busy = self.busy.difference(leaving.teams) if leaving else self.busy
        has_table = self.free_tables is None or self.free_tables + bool(leaving) > 0
        return has_table and busy.isdisjoint(fixture.teams)

    def take(self, fixture: Fixture, leaving: Fixture | None = None) -> None:
        if leaving:
            self.movable.remove(leaving)
            self.busy.difference_update(leaving.teams)
        elif self.free_tables is not None:
            self.free_tables -= 1
        self.busy.update(fixture.teams)
        self.arriving.append(fixture)


def fit_in(team: int, pairings: Sequence[Pairing], rounds: Sequence[OpenRound], tables: int | None) -> list[OpenRound]:
    """`rounds` and any more that are needed, each with what is `arriving`: new matches, and any that they displace.

    The team plays wherever there is room. In a round that has none it takes one match's place, rather than wait for
    the end of the season and play alone.
    """
    shuffler, count = Random(0), len(pairings)
    orders = [pairings, *(shuffler.sample(pairings, count) for _ in range(EFFORT // (count + 1)))]
    return min((_fit(team, order, [each.copy() for each in rounds], tables) for order in orders), key=len)


def _fit(team: int, pairings: Sequence[Pairing], rounds: list[OpenRound], tables: int | None) -> list[OpenRound]:
    waiting, displaced = [Fixture(pairing) for pairing in pairings], list[Fixture]()
    for round_ in rounds:
        _fill(round_, waiting)
    for round_ in rounds:
        # The last can wait, since a match that it displaced would need a place just as much.
        if len(waiting) > 1 and team not in round_.busy:
            _displace(round_, waiting, displaced)
    waiting += displaced
    for round_ in rounds:
        _fill(round_, waiting)
    while waiting:
        rounds.append(OpenRound(free_tables=tables))
        _fill(rounds[-1], waiting)
    return rounds


def _fill(round_: OpenRound, waiting: list[Fixture]) -> None:
    """Teams with the most to make up go first."""
    owed = _owed(waiting)
    for fixture in sorted(waiting, key=lambda each: sorted(-owed[team] for team in each.teams)):
        if round_.has_room_for(fixture):
            round_.take(fixture)
            waiting.remove(fixture)


def _displace(round_: OpenRound, waiting: list[Fixture], displaced: list[Fixture]) -> None:
    """The match that gives way is the one whose teams have had the fewest put off."""
    owed = _owed(displaced)
    for leaving in sorted(round_.movable, key=lambda each: sorted((owed[team] for team in each.teams), reverse=True)):
        if fixture := next((each for each in waiting if round_.has_room_for(each, leaving)), None):
            round_.take(fixture, leaving)
            waiting.remove(fixture)
            displaced.append(leaving)
            return


def _owed(fixtures: Sequence[Fixture]) -> Counter[int]:
    return Counter(team for fixture in fixtures for team in fixture.teams)
