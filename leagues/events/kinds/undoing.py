"""An organizer's second thoughts: a start, a withdrawal or a pairing that is taken back or changed."""

from leagues.events.kind import Kind, Tell, season_page

from .terms import BOTH_TEAMS, INVITATION, MEMBER, OPPONENTS, RULING, SCHEDULE, SEASON, TEAM

SEASON_REOPENED = Kind(
    "season_reopened",
    "{season}: the start was taken back, and entries are open again.",
    Tell(
        SEASON,
        SCHEDULE,
        "The schedule of {season} is canceled",
        "An organizer has taken back the start. Your team is still entered, and there will be a new schedule.",
    ),
    warning="The schedule of {season} will be deleted, with any times that were moved or agreed. Printed score "
    "sheets will stop working. The teams stay entered, and their players are told.",
    mails_plain_names=True,
)
SUBSTITUTE_RELEASED = Kind(
    "substitute_released",
    "",
    Tell(
        MEMBER,
        SCHEDULE,
        "The schedule of {season} is canceled",
        "An organizer has taken back the start, so you are not needed as a substitute.",
    ),
    mails_plain_names=True,
)
WITHDRAWN_TEAM_REMOVED = Kind(
    "withdrawn_team_removed",
    "",
    warning="{team} has withdrawn, so its entry will be removed. To keep it, reinstate it first.",
)
_BACK = Tell(TEAM, INVITATION, "{team} is back in {season}", "An organizer has undone the withdrawal. {reason}")
TEAM_REINSTATED = Kind("team_reinstated", "{season}: {team} was reinstated.", _BACK)
REINSTATED_WITHOUT_SCORES = Kind(
    "reinstated_without_scores",
    "{season}: {team} was reinstated. Its scores were not kept, and are to be entered again.",
    _BACK,
    warning="An earlier release of this site erased the scores of {team}, so all its matches come back unplayed. "
    "Each match's log has its result, for you to enter again.",
)
LATECOMERS_MET = Kind(
    "latecomers_met",
    "{season}: {team} was given {count:make-ups} with teams that joined while it was out.",
    warning="{team} will get {count:make-ups} with teams that joined while it was out, and the last round will be on "
    "{ends_at:when}.",
)
MATCH_RESTORED = Kind(
    "match_restored",
    "",
    Tell(OPPONENTS, SCHEDULE, "Back on: {match}", "{team} is back in {season}. You play on {starts_at:when}."),
    mails_plain_names=True,
)
RESULT_RESTORED = Kind(
    "result_restored",
    "",
    Tell(OPPONENTS, RULING, "No longer void: {match}", "{team} is back in {season}, so the result is as it was."),
)
DIVISION_CHANGED = Kind(
    "division_changed",
    "{season}: {team} was moved to {division}.",
    Tell(TEAM, INVITATION, "{team} is in {division}", "An organizer has moved {team} to {division} of {season}."),
)
DIVISION_CLEARED = Kind("division_cleared", "{season}: {team} will be placed at the start.")
TABLE_CHANGED = Kind(
    "table_changed",
    "{match} moved to table {table}.",
    Tell(BOTH_TEAMS, SCHEDULE, "Table {table}: {match}", "The match is now at table {table}, on {starts_at:when}."),
)
OPPONENTS_CHANGED = Kind(
    "opponents_changed",
    "{season}: teams were swapped, so {round} now has {match}.",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "New opponents: {match}",
        "An organizer has changed the pairings of {round} in {season}. You play on {starts_at:when}.",
    ),
    mails_plain_names=True,
)
SWAPPED_OUT = Kind(
    "swapped_out",
    "{season}: teams were swapped, so {team} has the bye in {round}.",
    Tell(
        TEAM,
        SCHEDULE,
        "You have a bye",
        "An organizer has changed the pairings, so {team} sits out {round} of {season}.",
        season_page,
    ),
    mails_plain_names=True,
)
BRACKET_PLACE_CHANGED = Kind("bracket_place_changed", "{season}: {team} was swapped to seed {seed} in the bracket.")
REMATCH_MADE = Kind("rematch_made", "", warning="{match} will be a rematch: they also meet in {rounds:list}.")
MEETING_DROPPED = Kind("meeting_dropped", "", warning="{match} will no longer be played in this round or another.")
SECOND_BYE_GIVEN = Kind("second_bye_given", "", warning="{team} has already had a bye, and will win with another.")
PAIRINGS_KEPT = Kind("pairings_kept", "{season}: {round} stays as it was paired.")
ROUNDS_ADDED = Kind(
    "rounds_added",
    "{season}: now has {count} rounds.",
    Tell(SEASON, SCHEDULE, "{season} now has {count} rounds", "{round} is added, on {starts_at:when}.", season_page),
    mails_plain_names=True,
)
ROUNDS_REMOVED = Kind(
    "rounds_removed",
    "{season}: now ends with {round}.",
    Tell(SEASON, SCHEDULE, "{season} now ends with {round}", "What was added after it is canceled.", season_page),
    mails_plain_names=True,
)
CANCELED_WITH_ROUND = Kind("canceled_with_round", "", warning="{match} ({round}) will be canceled.")
PLAYOFFS_TAKEN_BACK = Kind(
    "playoffs_taken_back",
    "{season}: a team was reinstated, so the playoff draw was taken back.",
    warning="The playoff draw will be taken back, and you will confirm the seeds again.",
)
