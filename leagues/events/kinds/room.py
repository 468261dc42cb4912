"""The waiting list, and announcements."""

from leagues.events.kind import Kind, Tell, season_page

from .terms import INVITATION, TEAM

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
