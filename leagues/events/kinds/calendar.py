"""A season's nights, and matches that are added to it or taken out."""

from leagues.events.kind import Kind, Tell, season_page
from leagues.events.occasions import Audience, Occasion

from .terms import BOTH_TEAMS, OPPONENTS, SCHEDULE, SEASON, TEAM


def _calendar_page(occasion: Occasion) -> str:
    assert occasion.season
    return occasion.season.calendar_path


def _to_all(title: str, text: str) -> list[Tell]:
    return [Tell(audience, SCHEDULE, title, text, _calendar_page) for audience in (SEASON, Audience.SUBSTITUTES)]


_MOVED = "{first} is now on {first_at:when}, and the last round is on {ends_at:when}."
NIGHT_CANCELED = Kind(
    "night_canceled",
    f"{{season}}: play on {{night:day}} was canceled. {_MOVED}",
    *_to_all("No play on {night:day}", f"The rest of {{season}} moves along. {_MOVED} {{reason}}"),
    mails_plain_names=True,
)
CALENDAR_CHANGED = Kind(
    "calendar_changed",
    f"{{season}}: the calendar changed. {_MOVED}",
    *_to_all("New dates for {season}", f"The rounds that have not begun have new times. {_MOVED}"),
    warning=f"The rounds that have not begun will get new times, and their players will be told. {_MOVED}",
    mails_plain_names=True,
)
MAKE_UPS_MADE = Kind(
    "make_ups_made",
    "{season}: {team} was added, with {count:make-ups}. The last round is on {ends_at:when}.",
    Tell(TEAM, SCHEDULE, "Your matches in {season}", "{team} has {count:make-ups}, which its page lists."),
    warning="{team} will get {count:make-ups}, and the last round will be on {ends_at:when}.",
    mails_plain_names=True,
)
LATE_OPPONENTS = Kind(
    "late_opponents",
    "",
    Tell(OPPONENTS, SCHEDULE, "A new match: {match}", "{team} has joined {season}. You play them on {starts_at:when}."),
    mails_plain_names=True,
)
MATCH_PUT_OFF = Kind(
    "match_put_off",
    "{match} was moved to {round}, to make room for a late team.",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "New time: {match}",
        "To make room for a late team, the match is now in {round}, on {starts_at:when}.",
    ),
    mails_plain_names=True,
)
MATCH_ADDED = Kind(
    "match_added",
    "{season}: {match} was added to {round}.",
    Tell(BOTH_TEAMS, SCHEDULE, "A new match: {match}", "An organizer has added it to {round}, on {starts_at:when}."),
    mails_plain_names=True,
)
MATCH_REMOVED = Kind(
    "match_removed",
    "{season}: {match} was taken out of {round}.",
    Tell(BOTH_TEAMS, SCHEDULE, "Canceled: {match}", "An organizer has taken this match out of {season}.", season_page),
    warning="{match} will be taken out of {round}, and its players will be told. You can add it again.",
    mails_plain_names=True,
)
