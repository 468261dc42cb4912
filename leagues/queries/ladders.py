"""Keeping ratings up to date. They follow from every result in order, so each season keeps marks to go on from."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from leagues.competition.ratings import Contest, Ladder, MixedContest, Rating
from leagues.models import League, Match, MatchGame, Season
from leagues.queries.cache import cached, recall, remember
from leagues.queries.editions import digest

LEAST_BETWEEN_MARKS = 16


class Mark(NamedTuple):
    """The ladder after a season's first `played` contests. `history` is a digest of those and of all before them."""

    played: int
    history: str
    ladder: bytes


def current_ratings(league: League) -> list[Rating]:
    seasons, versions = [], ""
    for season, version in _started(league).values_list("id", "version"):
        seasons.append((season, versions := digest(versions, version)))
    return cached(f"ratings:{league.pk}", versions, lambda: _catch_up(seasons))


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
        )


def _started(league: League) -> QuerySet[Season]:
    return league.seasons.exclude(started_at=None).order_by("started_at", "id")


def _season_contests(season: int) -> Iterator[MixedContest]:
    # In the order of the schedule, not of entry, so that a correction gives what a right result would have.
    return contests(Match.objects.filter(season=season).order_by("round__number", "id"))


def _catch_up(seasons: list[tuple[int, str]]) -> list[Rating]:
    """Go on from the last season that is unchanged, with all before it. Each comes with a digest of their versions."""
    end = Mark(0, "", Ladder().pack())
    changed: list[tuple[int, str, list[Mark]]] = []
    for season, versions in reversed(seasons):
        known, marks = recall(f"marks:{season}") or ("", [])
        if known == versions:
            end = marks[-1]
            break
        changed.append((season, versions, marks))
    for season, versions, old in reversed(changed):
        marks = _replay(end._replace(played=0), list(_season_contests(season)), old)
        remember(f"marks:{season}", (versions, marks))
        end = marks[-1]
    return Ladder.unpack(end.ladder).ratings()


def _replay(start: Mark, played: list[MixedContest], old: list[Mark]) -> list[Mark]:
    """A season's marks. An old one is kept only if the very same contests lead to it."""
    marks, known = [start], {mark.history: mark for mark in old}
    # With a mark for as many contests as there are players, neither the marks nor a replay outgrow the ratings.
    while (last := marks[-1]).played < len(played):
        stretch = played[last.played : last.played + max(LEAST_BETWEEN_MARKS, Ladder.players_in(last.ladder))]
        history = digest(last.history, stretch)
        if history not in known:
            ladder = Ladder.unpack(last.ladder)
            ladder.add(stretch)
            known[history] = Mark(last.played + len(stretch), history, ladder.pack())
        marks.append(known[history]._replace(played=last.played + len(stretch)))
    return marks
