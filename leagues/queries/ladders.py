"""Keeping ratings up to date. They follow from every result in order, so each season keeps marks to go on from."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from struct import Struct
from typing import NamedTuple

from django.db.models import QuerySet

from leagues.competition.ratings import Contest, Ladder, MixedContest, Rating, RatingChange
from leagues.models import League, Match, MatchGame, Member, Season
from leagues.queries.cache import cached, recall, remember
from leagues.queries.editions import digest

LEAST_BETWEEN_MARKS = 16
_CHANGE = Struct("<qqii")


class Mark(NamedTuple):
    """The ladder after a season's first `played` contests. `history` is a digest of those and of all before them."""

    played: int
    history: str
    ladder: bytes
    changes: bytes = b""
    """Each `RatingChange` since the mark before, packed."""


def current_ratings(league: League) -> list[Rating]:
    return _ratings(league, _versions(league))


def rating_history(member: Member) -> list[RatingChange]:
    """What each of their matches did to their rating, in the order of the schedule."""
    own = set(Match.objects.featuring([member]).order_by().values_list("season", flat=True).distinct())
    return [RatingChange(*change) for change in _changes(member.league, own) if change[0] == member.pk]


def rating_changes(match: Match) -> list[RatingChange]:
    """Empty unless it was played and counts."""
    return [RatingChange(*each) for each in _changes(match.season.league, {match.season_id}) if each[1] == match.pk]


def league_contests(league: League) -> Iterator[MixedContest]:
    for season in _started(league).values_list("id", flat=True):
        yield from _season_contests(season)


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


def _started(league: League) -> QuerySet[Season]:
    return league.seasons.exclude(started_at=None).order_by("started_at", "id")


def _versions(league: League) -> list[tuple[int, str]]:
    """Each started season, with a digest of its version and of those before it."""
    seasons, versions = [], ""
    for season, version in _started(league).values_list("id", "version"):
        seasons.append((season, versions := digest(versions, version)))
    return seasons


def _ratings(league: League, seasons: list[tuple[int, str]]) -> list[Rating]:
    versions = seasons[-1][1] if seasons else ""
    return cached(f"ratings:{league.pk}", versions, lambda: Ladder.unpack(_catch_up(seasons)[-1].ladder).ratings())


def _changes(league: League, wanted: Collection[int]) -> Iterator[tuple[int, int, int, int]]:
    """Everyone's, in the `wanted` seasons."""
    # Of many who ask at once, this has only one bring the marks up to date.
    _ratings(league, seasons := _versions(league))
    for count, (season, _) in enumerate(seasons, 1):
        for mark in _catch_up(seasons[:count]) if season in wanted else ():
            yield from _CHANGE.iter_unpack(mark.changes)


def _season_contests(season: int) -> Iterator[MixedContest]:
    # In the order of the schedule, not of entry, so that a correction gives what a right result would have.
    return contests(Match.objects.filter(season=season).order_by("round__number", "id"))


def _catch_up(seasons: list[tuple[int, str]]) -> list[Mark]:
    """The last season's marks. It goes on from the last season that is unchanged, with all before it."""
    marks = [Mark(0, "", Ladder().pack())]
    changed: list[tuple[int, str, list[Mark]]] = []
    for season, versions in reversed(seasons):
        known, old = recall(f"marks:{season}") or ("", [])
        if known == versions:
            marks = old
            break
        changed.append((season, versions, old))
    for season, versions, old in reversed(changed):
        marks = _replay(marks[-1]._replace(played=0, changes=b""), list(_season_contests(season)), old)
        remember(f"marks:{season}", (versions, marks))
    return marks


def _replay(start: Mark, played: list[MixedContest], old: list[Mark]) -> list[Mark]:
    """A season's marks. An old one is kept only if the very same contests lead to it."""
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
