"""Matches as a calendar feed. An event keeps its UID for good, and its SEQUENCE rises when it changes."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache
from io import BytesIO
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from icalendar import Calendar, vText
from icalendar.parser import Contentline

from games.common.giving_way import giving_way
from games.common.links import absolute
from games.common.users import User
from leagues.downloads import download
from leagues.limits import GAME_LENGTH
from leagues.models import Match, Season
from leagues.models.match import MatchQuerySet
from leagues.queries.editions import edition_of_rows, schedule_edition
from leagues.queries.matches import match_paths, matches_of

CONTENT_TYPE = "text/calendar; charset=utf-8"
END = b"END:VCALENDAR\r\n"
LINE_BYTES = 75


def season_calendar(request: HttpRequest, season: Season) -> HttpResponse:
    def build() -> bytes:
        return _calendar(f"{season.league}: {season}", _rows(season.matches.all()))

    return download(request, f"calendar:{season.pk}", schedule_edition(season), build, CONTENT_TYPE)


def player_calendar(request: HttpRequest, user: User) -> HttpResponse:
    rows = list(_rows(matches_of(user)))
    edition = edition_of_rows(rows)
    return download(request, f"matches:{user.pk}", edition, lambda: _calendar("My Spades matches", rows), CONTENT_TYPE)


def _rows(matches: MatchQuerySet) -> Iterator[Any]:
    names = "season__league__name", "season__name", "label", "home_side", "away_side"
    facts = "id", "sequence", "starts_at", "best_of", "status", "outcome", "table_number", "season__league__created_at"
    return matches.listed(*names, *facts, "season__venue", "season__league__venue", named=True).iterator()


def _calendar(name: str, matches: Iterable[Any]) -> bytes:
    """icalendar escapes and folds the lines. Its `Event` would take ten times as long, and a season can have 32,000."""
    calendar = Calendar()
    calendar.add("prodid", "-//Spades League//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", name)
    out, event = BytesIO(), _event_writer()
    out.write(calendar.to_ical().removesuffix(END))
    for match in giving_way(matches):
        out.write(b"".join(map(_line, event(match))))
    out.write(END)
    return out.getvalue()


def _event_writer() -> Callable[[Any], Iterator[str]]:
    now, path = timezone.now(), match_paths()

    @cache
    def text(words: str) -> str:
        return vText(words).to_ical().decode()

    @cache
    def stamp(time: datetime, form: str = "%Y%m%dT%H%M%SZ") -> str:
        return time.strftime(form)

    def event(match: Any) -> Iterator[str]:
        link, about = absolute(path(match.id)), f"{match.season__league__name}, {match.season__name}: {match.label}\n"
        is_canceled = match.status in Match.DECIDED and match.outcome != Match.Outcome.PLAYED
        yield "BEGIN:VEVENT"
        yield f"SUMMARY:{text(match.home_side)} vs. {text(match.away_side)}"
        yield f"DTSTART:{stamp(match.starts_at)}"
        yield f"DTEND:{stamp(match.starts_at + GAME_LENGTH * match.best_of)}"
        yield f"DTSTAMP:{stamp(now)}"
        # The league's founding time tells this site's matches from another's, and outlasts a change of address.
        yield f"UID:match-{match.id}-{stamp(match.season__league__created_at, '%Y%m%d%H%M%S%f')}@spades-league"
        yield f"SEQUENCE:{match.sequence}"
        venue = match.season__league__venue if match.season__venue == Season.Venue.IN_PERSON else ""
        table = f"Table {match.table_number}" if match.table_number else ""
        if venue and table:
            # Maps look the location up, and a table's number would spoil the address.
            about += f"{table}\n"
        yield f"DESCRIPTION:{text(about)}{link}"
        if venue or table:
            yield f"LOCATION:{text(venue or table)}"
        yield f"STATUS:{'CANCELLED' if is_canceled else 'CONFIRMED'}"
        yield f"URL:{link}"
        yield "END:VEVENT"

    return event


def _line(text: str) -> bytes:
    line = text.encode()
    if len(line) >= LINE_BYTES:
        line = Contentline(text).to_ical()  # type: ignore[no-untyped-call]
    return line + b"\r\n"
