"""Check-in, the draw of partners, and what a season that runs itself decides."""

from datetime import datetime

from django.urls import reverse

from leagues.events.kind import Kind, Tell, match_time
from leagues.events.occasions import Occasion
from leagues.models import Notice

from .terms import (
    BOTH_TEAMS,
    CHECK_IN,
    CHECKED_IN,
    INVITATION,
    LEAGUE,
    MEMBER,
    OPPONENTS,
    ORGANISERS,
    RESULT,
    RULING,
    SCHEDULE,
    SEASON,
    TEAM,
    WAITING,
)


def _check_in_page(occasion: Occasion) -> str:
    assert occasion.season
    return reverse("leagues:check-in", args=[occasion.season.pk])


def _end_of_grace(notice: Notice) -> datetime:
    assert notice.event
    return datetime.fromisoformat(notice.event.figures["ready_by"])


CHECK_IN_OPENED = Kind(
    "check_in_opened",
    "",
    Tell(
        LEAGUE,
        CHECK_IN,
        "Check-in is open: {season}",
        "It starts at {starts_at:time}. Check in before then to play.",
        _check_in_page,
        expires=match_time,
        is_pushed=True,
    ),
)
CHECK_INS_CLEARED = Kind(
    "check_ins_cleared",
    "",
    Tell(
        CHECKED_IN,
        SCHEDULE,
        "Check in again for {season}",
        "It now starts on {starts_at:when}. You will be told when check-in opens.",
        _check_in_page,
        is_pushed=True,
    ),
    warning="Check-in will close until nearer the new time, and everyone will have to check in again.",
)
TEAM_CHECKED_OUT = Kind(
    "team_checked_out",
    "",
    Tell(
        TEAM,
        INVITATION,
        "Your partner has checked out",
        "{team} is no longer checked in for {season}. You can still check in alone.",
        _check_in_page,
        is_pushed=True,
    ),
)
PARTNERS_DRAWN = Kind("partners_drawn", "{season}: partners were drawn at random: {teams:list}.")
PARTNER_FOUND = Kind(
    "partner_found",
    "",
    Tell(TEAM, SCHEDULE, "Your team is {team}", "{season} has started, and partners are drawn.", _check_in_page),
)
RESERVE_NAMED = Kind(
    "reserve_named",
    "is {place} in {season}.",
    Tell(
        MEMBER,
        SCHEDULE,
        "You are {place}",
        "{why} A side in {season} that is a player short can ask you to sit in.",
        _check_in_page,
        is_pushed=True,
    ),
)
TEAM_NOT_HERE = Kind(
    "team_not_here",
    "{season}: {team} did not check in.",
    Tell(TEAM, SCHEDULE, "{season} has started without you", "{team} did not check in.", _check_in_page),
)
NIGHT_CALLED_OFF = Kind(
    "night_called_off",
    "{season}: canceled. {why}",
    *(
        Tell(audience, SCHEDULE, "{season} is canceled", "{why}", _check_in_page, is_pushed=audience is not ORGANISERS)
        for audience in (CHECKED_IN, SEASON, WAITING, ORGANISERS)
    ),
    mails_plain_names=True,
)
SEASON_FITTED = Kind("season_fitted", "{season}: has fewer {settings:list}, to suit the number who came.")
AUTO_START_ENDED = Kind(
    "auto_start_ended",
    "{season}: will not start itself again.",
    warning="Its hour has passed, so it will not start itself again. You can start it, or change its settings.",
)
MATCH_CALLED = Kind(
    "match_called",
    "",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "Go to your table: {match}",
        "{round} of {season} starts now. Be ready by {ready_by:time}, or you forfeit.",
        is_urgent=True,
        expires=_end_of_grace,
        is_pushed=True,
    ),
)
_NOBODY = "Neither side was ready in time, so both forfeit {match}."
NOBODY_READY = Kind("nobody_ready", _NOBODY, Tell(BOTH_TEAMS, RULING, "No-show: {match}", _NOBODY))
NO_SHOW_DROPPED = Kind(
    "no_show_dropped",
    "{season}: {team} missed a match, and is left out of the rest.",
    Tell(
        TEAM,
        SCHEDULE,
        "You missed your match",
        "You are left out of the rest of {season}. If you are back, check in again.",
        _check_in_page,
        is_pushed=True,
    ),
)
CHECKED_IN_AGAIN = Kind("checked_in_again", "{season}: {team} checked in again.")
_AWARDED = "The game stood still for ten minutes, so it goes to {team}, who {why}."
GAME_AWARDED = Kind("game_awarded", _AWARDED, Tell(BOTH_TEAMS, RULING, "Game stopped: {match}", _AWARDED))
_ABANDONED = "Everyone left with the score tied, so both sides forfeit {match}."
GAME_ABANDONED = Kind("game_abandoned", _ABANDONED, Tell(BOTH_TEAMS, RULING, "Game stopped: {match}", _ABANDONED))
RESULT_REPORTED_TONIGHT = Kind(
    "result_reported_tonight",
    "Result reported: {result:result}.",
    Tell(
        OPPONENTS,
        RESULT,
        "Confirm the result: {match}",
        "Reported: {result:result}. Confirm or dispute it, or it will count in ten minutes.",
        is_urgent=True,
        is_pushed=True,
    ),
)
_COUNTED = "Nobody answered for ten minutes, so it counts: {result:result}."
RESULT_UNANSWERED_TONIGHT = Kind(
    "result_unanswered_tonight", _COUNTED, Tell(BOTH_TEAMS, RESULT, "The result counts: {match}", _COUNTED)
)
DISPUTE_SENT_TO_TABLE = Kind("dispute_sent_to_table", "Nobody ruled on the dispute, so {match} is played at the table.")
