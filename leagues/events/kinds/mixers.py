"""Mixers, in which a team is one player."""

from leagues.events.kind import Kind, Tell, organize_page, season_page

from . import room, seasons, teams, undoing
from .terms import BOTH_TEAMS, DECISION, INVITATION, ORGANISERS, SCHEDULE, SEASON, TEAM, WAITING

PLAYER_CAME_LATE = Kind("player_came_late", "{season}: {team} was added late.")
SITTING_OUT = Kind(
    "sitting_out",
    "",
    Tell(
        TEAM, SCHEDULE, "You sit out {round}", "{season} has no seat for you this round. It is not a loss.", season_page
    ),
)
_NEW_SHEET = "Any sheet printed for that table stops working, so if it has been played, enter its result first."
SEAT_REFILLED = Kind(
    "seat_refilled",
    "{season}: a player dropped out, so {round} now has {match}.",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "New table: {match}",
        "A player has dropped out of {season}. You play on {starts_at:when}.",
    ),
    warning=f"Someone who is sitting out will take the seat in {{round}}. {_NEW_SHEET}",
    mails_plain_names=True,
)
TABLE_BROKEN_UP = Kind(
    "table_broken_up",
    "{season}: a player dropped out, so {match} was taken out of {round}.",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "Canceled: {match}",
        "A player has dropped out of {season}, and nobody is free to take the seat.",
        season_page,
    ),
    warning=f"Nobody is free to take the seat, so {{match}} will be canceled in {{round}}. {_NEW_SHEET}",
    mails_plain_names=True,
)
PLAYERS_SWAPPED = Kind(
    "players_swapped",
    "{season}: players were swapped, so {round} now has {match}.",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "New table: {match}",
        "An organizer has changed the draw of {round} in {season}. You play on {starts_at:when}.",
    ),
    mails_plain_names=True,
)
PARTNERS_AGAIN = Kind("partners_again", "", warning="{team} have already been partners.")


def _tell_player(title: str, text: str) -> Tell:
    return Tell(TEAM, INVITATION, title, text, season_page)


_ENTERED = _tell_player("You are entered in {season}", "You will be drawn a new partner for each round.")
_GOT_IN = _tell_player("You have a place in {season}", "If you can no longer play, tell an organizer.")
_OUT = _tell_player("You are out of {season}", "You will not be drawn to play in {season}. {reason}")
teams.TEAM_ENTERED.by_person("", _ENTERED)
teams.TEAM_CARRIED_OVER.by_person(
    "", _tell_player("You are entered in {season}", "If you cannot play, take your name off the list.")
)
teams.TEAM_LEFT_OUT.by_person("{season}: {team} was not carried over, having left the league.")
teams.PARTNER_GONE.by_person("")
teams.ENTRY_WITHDRAWN.by_person("", _OUT)
teams.TEAM_WITHDREW.by_person("{season}: {team} left early. Their results stand.", _OUT)
teams.PLAYER_GONE.by_person(
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} has left the league",
        "They are in no later draw of {season}. Take them out of it, to free any seat that they have.",
        organize_page,
    ),
)
undoing.TEAM_REINSTATED.by_person(
    "{season}: {team} came back.", _tell_player("You are back in {season}", "You will be drawn again. {reason}")
)
undoing.SEASON_REOPENED.by_person(
    undoing.SEASON_REOPENED.log,
    Tell(SEASON, SCHEDULE, "The draw of {season} is canceled", "You are still entered, and there will be a new draw."),
    warning="The draw of {season} will be deleted, and printed score sheets will stop working. The players stay "
    "entered, and are told.",
)
room.TEAM_WAITING.by_person(
    "", _tell_player("You are on the waiting list", "{season} is full. You will be told if a place comes free.")
)
room.TEAM_MOVED_UP.by_person(room.TEAM_MOVED_UP.log, _GOT_IN)
room.TEAM_LET_IN.by_person(room.TEAM_LET_IN.log, _GOT_IN)
room.WAITING_ENDED.by_person(
    "", _tell_player("You are off the waiting list", "You no longer wait for a place in {season}. {reason}")
)
seasons.TEAMS_IMPORTED.by_person("{season}: imported {count:players}.")
seasons.SEASON_STARTED.by_person(
    "{season}: started with {count:players}.",
    Tell(SEASON, SCHEDULE, "{season} has started", "The first round is drawn, and is set for {starts_at:when}."),
    Tell(
        WAITING,
        INVITATION,
        "{season} has started without you",
        "You stay on the waiting list, and will be told if an organizer lets you in.",
    ),
)
