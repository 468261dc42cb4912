"""The waiting list, who has paid, and announcements."""

from django.urls import reverse

from leagues.events.kind import Kind, Tell, season_page
from leagues.events.occasions import Occasion

from .terms import ANNOUNCEMENT, DECISION, INVITATION, LEAGUE, ORGANISERS, TEAM


def _teams_page(occasion: Occasion) -> str:
    assert occasion.season
    return reverse("leagues:teams", args=[occasion.season.pk])


def _announcements_page(occasion: Occasion) -> str:
    return reverse("leagues:announcements", args=[occasion.league.slug])


TEAM_WAITING = Kind(
    "team_waiting",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is on the waiting list",
        "{season} is full. The team's page shows its place in line, and you will be told if it gets in.",
    ),
)
_GOT_IN = Tell(
    TEAM,
    INVITATION,
    "You have a place in {season}",
    "{team} is off the waiting list, and is entered. If you can no longer play, tell an organizer.",
)
TEAM_MOVED_UP = Kind(
    "team_moved_up", "{season}: {team} moved up from the waiting list.", _GOT_IN, mails_plain_names=True
)
TEAM_LET_IN = Kind("team_let_in", "{season}: {team} was let in from the waiting list.", _GOT_IN, mails_plain_names=True)
WAITING_ENDED = Kind(
    "waiting_ended",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is off the waiting list",
        "It no longer waits for a place in {season}. {reason}",
        season_page,
    ),
)
PLACE_FREED = Kind(
    "place_freed",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "A place is free in {season}",
        "{team} has withdrawn. You can let a team in from the waiting list, as a late team.",
        _teams_page,
    ),
)
PAID_TEAM_GONE = Kind(
    "paid_team_gone",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} had paid",
        "{team} was marked as paid, and is out of {season} without having played.",
        _teams_page,
    ),
)

ANNOUNCED = Kind(
    "announced",
    "",
    Tell(LEAGUE, ANNOUNCEMENT, "New announcement", "{text}", _announcements_page, is_pushed=True),
    mails_plain_names=True,
)
ANNOUNCEMENT_CORRECTED = Kind("announcement_corrected", "Corrected the announcement of {posted_at:when}.")
ANNOUNCEMENT_DELETED = Kind("announcement_deleted", "Deleted the announcement of {posted_at:when}.")
