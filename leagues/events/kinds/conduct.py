"""Reports, mutes and suspensions, and rated tables. No event says who sent a report, or whom it is about."""

from datetime import datetime

from django.urls import reverse

from leagues import limits
from leagues.events.kind import Kind, Link, Tell, league_page
from leagues.models import Notice

from .terms import DECISION, INVITATION, MEMBER, RULING


def _page(name: str) -> Link:
    return lambda occasion: reverse(f"leagues:{name}", args=[occasion.league.slug])


def _table_closes(notice: Notice) -> datetime:
    return notice.at + limits.RATED_TABLE_WAITS


GAME_REPORTED = Kind(
    "game_reported",
    "",
    Tell(MEMBER, DECISION, "A game has been reported", "Read the report and the game's chat.", _page("conduct")),
)
REPORT_CLOSED = Kind(
    "report_closed",
    "",
    Tell(
        MEMBER,
        RULING,
        "Your report has been read",
        "An organizer has read and closed your report of {sent_at:when}. Thank you for sending it.",
        league_page,
    ),
)
MEMBER_MUTED = Kind(
    "member_muted",
    "was muted until {until:when}.",
    Tell(
        MEMBER,
        RULING,
        "You are muted",
        "Until {until:when} you cannot chat or react at the tables of {league}. You can still play. Reason: {reason}",
        league_page,
    ),
    is_ruling=True,
)
MEMBER_SUSPENDED = Kind(
    "member_suspended",
    "was suspended until {until:when}.",
    Tell(
        MEMBER,
        RULING,
        "You are suspended",
        "Until {until:when} you cannot enter, check in, begin a game or chat in {league}. "
        "You can finish a game that is under way. Reason: {reason}",
        league_page,
        is_pushed=True,
    ),
    is_ruling=True,
)
PARTNER_SUSPENDED = Kind(
    "partner_suspended",
    "",
    Tell(
        MEMBER,
        RULING,
        "Your partner is suspended",
        "They cannot play until {until:when}, and you have a match with them before then. "
        "Name a substitute on the match's page or, if it has yet to be drawn, find another partner.",
        lambda occasion: reverse("leagues:my-matches"),
    ),
)
SANCTION_LIFTED = Kind(
    "sanction_lifted",
    "had their {sanction} lifted.",
    Tell(MEMBER, RULING, "Your {sanction} is lifted", "An organizer has ended your {sanction} early.", league_page),
    is_ruling=True,
)

SEATED_AT_RATED_TABLE = Kind(
    "seated_at_rated_table",
    "",
    Tell(
        MEMBER,
        INVITATION,
        "A seat is kept for you",
        "You are asked to play at a rated table now. Go to it and get ready, or give up the seat.",
        _page("rated-tables"),
        is_urgent=True,
        expires=_table_closes,
        is_pushed=True,
    ),
)
RATED_TABLE_VOIDED = Kind("rated_table_voided", "Voided rated table {number}, of {opened_at:when}.", is_ruling=True)
RATED_TABLE_RESTORED = Kind(
    "rated_table_restored", "Rated table {number}, of {opened_at:when}, counts again.", is_ruling=True
)
OWN_TABLE_VOIDED = Kind(
    "own_table_voided",
    "",
    Tell(
        MEMBER,
        RULING,
        "Your rated table is void",
        "Your game of {opened_at:when} does not count in the ratings. Reason: {reason}",
        _page("rated-tables"),
    ),
)
OWN_TABLE_RESTORED = Kind(
    "own_table_restored",
    "",
    Tell(
        MEMBER,
        RULING,
        "Your rated table counts again",
        "Your game of {opened_at:when} is back in the ratings.",
        _page("rated-tables"),
    ),
)
