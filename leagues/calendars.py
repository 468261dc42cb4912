"""Matches as a calendar feed. An event keeps its UID for good, and its SEQUENCE rises when it changes."""

from django.http import HttpResponse
from django.utils import timezone
from icalendar import Calendar, Event

from games.common.links import absolute
from games.common.users import User
from leagues.models import Match, Season
from leagues.models.match import MatchQuerySet
from leagues.queries.matches import matches_of


def season_calendar(season: Season) -> HttpResponse:
    return _calendar(f"{season.league}: {season}", season.matches.all())


def player_calendar(user: User) -> HttpResponse:
    return _calendar("My Spades matches", matches_of(user))


def _calendar(name: str, matches: MatchQuerySet) -> HttpResponse:
    calendar = Calendar()
    calendar.add("prodid", "-//Spades League//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", name)
    for match in matches.for_listing().select_related("season__league"):
        calendar.add_component(_event(match))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def _event(match: Match) -> Event:
    league, link = match.season.league, absolute(match.get_absolute_url())
    event = Event()
    # The league's founding time tells this site's matches from another's, and outlasts a change of address.
    event.add("uid", f"match-{match.pk}-{league.created_at:%Y%m%d%H%M%S%f}@spades-league")
    event.add("sequence", match.sequence)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", match.starts_at)
    event.add("dtend", match.ends_at)
    event.add("summary", str(match))
    event.add("description", f"{league}, {match.season}: {match.label}\n{link}")
    event.add("url", link)
    event.add("status", "CANCELLED" if match.is_canceled else "CONFIRMED")
    if match.table_number:
        event.add("location", f"Table {match.table_number}")
    return event
