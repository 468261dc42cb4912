"""Keeping ratings up to date. They follow from every result in order, so each block keeps marks to go on from.

A block is a season's matches, or the rated tables that finished between the start of one season and the next.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from games.engine import Side
from leagues.competition.ratings import Contest, Ladder, MixedContest, Rating, RatingChange
from leagues.models import League, Match, MatchGame, Member, RatedTable
from leagues.models.match import SEAT_FIELDS, in_a_seat
from leagues.models.rated import RatedTableQuerySet
from leagues.queries.cache import cached, recall, remember
from leagues.queries.editions import digest

LEAST_BETWEEN_MARKS = 16
_CHANGE = Struct("<qqii")


class Mark(NamedTuple):
    """The ladder after a block's first `played` contests. `history` is a digest of those and of all before them."""

    played: int
    history: str
    ladder: bytes
    changes: bytes = b""
    """Each `RatingChange` since the mark before, packed."""


class Block(NamedTuple):
    """They sort in the order in which they are rated."""

    since: datetime
    tables_of: int = 0
    """The league, for a block of rated tables."""
    season: int = 0

    @property
    def name(self) -> str:
        return f"marks:{self.season}" if self.season else f"marks:{self.tables_of}:{self.since.timestamp()}"


def current_ratings(league: League) -> list[Rating]:
    return _ratings(league, _versions(league))


def rating_history(member: Member) -> list[RatingChange]:
    """What each of their matches and rated tables did to their rating, in the order in which they are rated."""
    seasons = set(Match.objects.featuring([member]).order_by().values_list("season", flat=True).distinct())
    periods = set(RatedTable.objects.filter(in_a_seat([member])).order_by().values_list("period", flat=True).distinct())
    changes = _changes(member.league, seasons, periods)
    return [RatingChange(*change) for change in changes if change[0] == member.pk]


def rating_changes(match: Match) -> list[RatingChange]:
    """Empty unless it was played and counts."""
    return [RatingChange(*each) for each in _changes(match.season.league, {match.season_id}) if each[1] == match.pk]


def table_rating_changes(table: RatedTable) -> list[RatingChange]:
    """Empty unless it counts."""
    return [RatingChange(*each) for each in _changes(table.league, (), {table.period}) if each[1] == -table.pk]


def league_contests(league: League) -> Iterator[MixedContest]:
    for block, _ in _versions(league):
        yield from _contests_in(block)


def table_contests(tables: RatedTableQuerySet) -> Iterator[MixedContest]:
    """Those that count. In place of a match's id, each has minus its own."""
    rows = tables.counted().order_by("game__finished_at", "id").values_list("pk", "game__winner", *SEAT_FIELDS.values())
    for table, winner, north, south, east, west in rows:
        ns, ew = (north, south), (east, west)
        yield MixedContest((Contest(ns, ew) if winner == Side.NS else Contest(ew, ns),), match=-table)


def contests(matches: QuerySet[Match]) -> Iterator[MixedContest]:
    """Those of the matches that were played, not forfeited."""
    played = matches.filter(status=Match.Status.FINAL, outcome=Match.Outcome.PLAYED)
    seats, line_ups = ("north", "south", "east", "west"), defaultdict[int, tuple[tuple[int, ...], ...]](tuple)
    games = MatchGame.objects.filter(match__in=played.order_by(), reported=False).exclude(north=None)
    for match, *line_up in games.values_list("match", *seats):
        line_ups[match] += (tuple(line_up),)
    for match, home, winner, *line_up in played.values_list("pk", "home", "winner", *seats):
        yield MixedContest(
            tuple(
                Contest((north, south), (east, west)) if winner == home else Contest((east, west), (north, south))
                for north, south, east, west in line_ups[match] or [line_up]
            ),
            drawn=winner is None,
            match=match,
        )


def _versions(league: League) -> list[tuple[Block, str]]:
    """Each block, with a digest of its version and of those before it."""
    seasons = league.seasons.exclude(started_at=None).values_list("started_at", "id", "version")
    own: list[tuple[Block, object]] = [(Block(at, season=season), version) for at, season, version in seasons if at]
    tables = league.rated_tables.exclude(period=None).order_by().values_list("period")
    for period, *sums in tables.annotate(Count("id"), Sum("id"), Sum("revision")):
        own.append((Block(period, tables_of=league.pk), (period.timestamp(), sums)))
    versions = ""
    return [(block, versions := digest(versions, version)) for block, version in sorted(own, key=itemgetter(0))]


def _ratings(league: League, blocks: list[tuple[Block, str]]) -> list[Rating]:
    versions = blocks[-1][1] if blocks else ""
    return cached(f"ratings:{league.pk}", versions, lambda: Ladder.unpack(_catch_up(blocks)[-1].ladder).ratings())


def _changes(
    league: League, seasons: Collection[int], periods: Collection[datetime | None] = ()
) -> Iterator[tuple[int, int, int, int]]:
    """Everyone's, in those seasons and at the rated tables of those periods."""
    # Of many who ask at once, this has only one bring the marks up to date.
    _ratings(league, blocks := _versions(league))
    for count, (block, _) in enumerate(blocks, 1):
        if block.season in seasons if block.season else block.since in periods:
            for mark in _catch_up(blocks[:count]):
                yield from _CHANGE.iter_unpack(mark.changes)


def _contests_in(block: Block) -> Iterator[MixedContest]:
    if block.tables_of:
        return table_contests(RatedTable.objects.filter(league=block.tables_of, period=block.since))
    # In the order of the schedule, not of entry, so that a correction gives what a right result would have.
    return contests(Match.objects.filter(season=block.season).order_by("round__number", "id"))


def _catch_up(blocks: list[tuple[Block, str]]) -> list[Mark]:
    """The last block's marks. It goes on from the last block that is unchanged, with all before it."""
    marks = [Mark(0, "", Ladder().pack())]
    changed: list[tuple[Block, str, list[Mark]]] = []
    for block, versions in reversed(blocks):
        known, old = recall(block.name) or ("", [])
        if known == versions:
            marks = old
            break
        changed.append((block, versions, old))
    for block, versions, old in reversed(changed):
        marks = _replay(marks[-1]._replace(played=0, changes=b""), list(_contests_in(block)), old)
        remember(block.name, (versions, marks))
    return marks


def _replay(start: Mark, played: list[MixedContest], old: list[Mark]) -> list[Mark]:
    """A block's marks. An old one is kept only if the very same contests lead to it."""
    marks, known = [start], {mark.history: mark for mark in old}
    # With a mark for as many contests as there are players, neither the marks nor a replay outgrow the ratings.
    while (last := marks[-1]).played < len(played):
        stretch = played[last.played : last.played + max(LEAST_BETWEEN_MARKS, Ladder.players_in(last.ladder))]
        history = digest(last.history, stretch)
        if history not in known:
            ladder = Ladder.unpack(last.ladder)
            changes = b"".join(_CHANGE.pack(*change) for change in ladder.add(stretch))
            known[history] = Mark(last.played + len(stretch), history, ladder.pack(), changes)
        marks.append(known[history]._replace(played=last.played + len(stretch)))
    return marks
