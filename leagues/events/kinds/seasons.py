"""Seasons and rounds."""

from leagues.events.kind import Kind, Tell, league_page, organize_page, season_page

from .terms import CHECKED_IN, DECISION, INVITATION, ORGANISERS, RULING, SCHEDULE, SEASON, TEAM, WAITING

SEASON_OPENED = Kind("season_opened", "{season}: opened for entries.")
SEASON_CHANGED = Kind("season_changed", "{season}: changed {settings:list}.")
SEASON_RULES_CHANGED = Kind(
    "season_rules_changed",
    "",
    Tell(
        SEASON,
        RULING,
        "The rules of {season} have changed",
        "Matches that have not begun will use the new rules: {rules}",
    ),
)
SEASON_DELETED = Kind(
    "season_deleted",
    "{season}: deleted before it started.",
    Tell(SEASON, INVITATION, "{season} is canceled", "An organizer has deleted {season}, with its teams.", league_page),
    Tell(WAITING, INVITATION, "{season} is canceled", "An organizer has deleted {season}.", league_page),
    Tell(CHECKED_IN, INVITATION, "{season} is canceled", "An organizer has deleted {season}.", league_page),
    mails_plain_names=True,
)
NEXT_SEASON_OUTDATED = Kind(
    "next_season_outdated",
    "{season}: a result was corrected after {following} was made from it.",
    Tell(
        ORGANISERS,
        DECISION,
        "Check {following}",
        "A result of {season} was corrected. The seeds and divisions of {following} have not changed.",
        organize_page,
    ),
    warning="{following} has already been made from this season. Its seeds and divisions will not change.",
)
TEAMS_IMPORTED = Kind("teams_imported", "{season}: imported {count:teams}.")
SEASON_STARTED = Kind(
    "season_started",
    "{season}: started with {count:teams}.",
    Tell(SEASON, SCHEDULE, "{season} has started", "The schedule is out. The first round is set for {starts_at:when}."),
    Tell(
        WAITING,
        INVITATION,
        "{season} has started without your team",
        "No place came free. Your team stays on the waiting list, and you will be told if an organizer lets it in.",
    ),
)
SEEDS_DRAWN = Kind("seeds_drawn", "{season}: teams with the same seed were drawn in this order: {teams:list}.")
PLAYOFFS_READY = Kind(
    "playoffs_ready",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "The playoffs are ready",
        "Every match of {season} is decided. Confirm the seeds to begin the playoffs.",
        organize_page,
    ),
)
PLAYOFFS_SEEDED = Kind("playoffs_seeded", "{season}: playoff seeds confirmed: {teams:list}.")
PLAYOFFS_CANCELED = Kind("playoffs_canceled", "{season}: the playoff draw was taken back.")
PLAYOFFS_OVERTURNED = Kind(
    "playoffs_overturned",
    "{season}: a ruling changed the standings, so the playoff draw was taken back.",
    warning="The playoff draw will be taken back, and you will confirm the seeds again.",
)
ROUND_STARTED = Kind("round_started", "{season}: {round} started.")
ROUND_PAIRED_AGAIN = Kind("round_paired_again", "{season}: the waiting round was paired again.")
ROUND_MOVED = Kind("round_moved", "{season}: {round} moved to {starts_at:when}.")
BYE_GIVEN = Kind(
    "bye_given",
    "",
    Tell(TEAM, SCHEDULE, "You have a bye", "{team} sits out {round} of {season}, which counts as a win.", season_page),
)
