"""When a match is played, and by whom."""

from leagues.events.kind import Kind, Tell, end_of_warning, match_time, organize_page, season_page

from .terms import (
    BOTH_TEAMS,
    DECISION,
    INVITATION,
    MEMBER,
    OPPONENTS,
    ORGANISERS,
    PROPOSAL,
    REMINDER,
    RESULT,
    SCHEDULE,
    TEAM,
)

MATCH_MADE = Kind(
    "match_made",
    "",
    Tell(BOTH_TEAMS, SCHEDULE, "Your next match: {match}", "{round} of {season} is set for {starts_at:when}."),
)
MATCH_CANCELED = Kind(
    "match_canceled",
    "",
    Tell(
        BOTH_TEAMS,
        SCHEDULE,
        "Canceled: {match}",
        "The draw of {season} has changed, so this match is off. The schedule shows what comes next.",
        season_page,
    ),
    warning="{match} ({round}) will be canceled and drawn again.",
    mails_plain_names=True,
)
TIMES_PROPOSED = Kind(
    "times_proposed",
    "",
    Tell(OPPONENTS, PROPOSAL, "A new time is proposed: {match}", "{team} would like to play on {times:when}."),
)
TIMES_DECLINED = Kind(
    "times_declined",
    "",
    Tell(OPPONENTS, PROPOSAL, "The time stays: {match}", "{team} would keep the match on {starts_at:when}."),
)
_NEW_TIME = Tell(BOTH_TEAMS, SCHEDULE, "New time: {match}", "The match is now on {starts_at:when}.")
TIME_AGREED = Kind("time_agreed", "{match}: both sides agreed on {starts_at:when}.", _NEW_TIME, mails_plain_names=True)
MATCH_MOVED = Kind("match_moved", "{match} moved to {starts_at:when}.", _NEW_TIME, mails_plain_names=True)
MOVED_WITH_ROUND = Kind("moved_with_round", "", _NEW_TIME, mails_plain_names=True)
DAY_BEFORE = Kind(
    "day_before",
    "",
    Tell(BOTH_TEAMS, REMINDER, "Within a day: {match}", "You play on {starts_at:when}.", expires=match_time),
)
HOUR_BEFORE = Kind(
    "hour_before",
    "",
    Tell(BOTH_TEAMS, REMINDER, "Within the hour: {match}", "You play on {starts_at:when}.", expires=match_time),
)
SUBSTITUTE_NAMED = Kind(
    "substitute_named",
    "takes a seat for {team} in {match}.",
    Tell(
        MEMBER,
        INVITATION,
        "You play for {team}: {match}",
        "You have a seat in this match, which is on {starts_at:when}.",
    ),
    Tell(
        BOTH_TEAMS,
        INVITATION,
        "Substitute: {match}",
        "{team} has changed its lineup. The match is on {starts_at:when}.",
    ),
)
SEAT_GIVEN_UP = Kind(
    "seat_given_up",
    "",
    Tell(MEMBER, INVITATION, "You no longer play in {match}", "Your seat for {team} has gone to someone else."),
)
SUBSTITUTION_ENDED = Kind(
    "substitution_ended",
    "can no longer substitute for {team} in {match}.",
    Tell(
        MEMBER,
        INVITATION,
        "You no longer play in {match}",
        "You cannot substitute in it after all, so the seat is back with {team}.",
    ),
    Tell(
        TEAM,
        INVITATION,
        "You have no substitute: {match}",
        "Your substitute cannot play after all. The match is on {starts_at:when}.",
    ),
)
WARNING_GIVEN = Kind(
    "warning_given",
    "{team} gave {opponents} a two-minute warning.",
    Tell(
        OPPONENTS,
        RESULT,
        "Come now: {match}",
        "{team} is waiting at the table. Be ready within two minutes, or you forfeit.",
        is_urgent=True,
        expires=end_of_warning,
        is_pushed=True,
    ),
)
WARNING_LIFTED = Kind(
    "warning_lifted",
    "The two-minute warning was lifted.",
    Tell(
        BOTH_TEAMS,
        RESULT,
        "The warning is lifted: {match}",
        "Nobody forfeits for now, and the match can still be played.",
    ),
)
WARNING_HEEDED = Kind("warning_heeded", "{opponents} came in time, and the game began.")
MATCH_OVERDUE = Kind(
    "match_overdue",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "Overdue in {round}",
        "Not every match of {round} in {season} was played on time.",
        organize_page,
    ),
)
GAME_STALLED = Kind(
    "game_stalled",
    "",
    Tell(ORGANISERS, DECISION, "A game has stopped: {match}", "Nobody has played in it for an hour.", organize_page),
)
