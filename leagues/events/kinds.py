"""The table of events: for each kind, its line in the log, who hears of it, and in what words.

Wording is filled in from an event's figures: see `rendering`. Stored events are rendered by their kind's name and
audience, so keep both, and use no figure that older events of the kind lack.

A kind that tells nobody is one whose subjects saw it happen, or hear of it by another event, as by a canceled match.
"""

from leagues.models import Notice

from .kind import Kind, Tell, end_of_warning, home_page, league_page, match_time, organize_page, season_page
from .occasions import Audience

MEMBER, TEAM, LEAGUE = Audience.MEMBER, Audience.TEAM, Audience.LEAGUE
BOTH_TEAMS, OPPONENTS = Audience.BOTH_TEAMS, Audience.OPPONENTS
SEASON, ORGANISERS = Audience.SEASON, Audience.ORGANISERS
INVITATION, SCHEDULE, PROPOSAL = Notice.Kind.INVITATION, Notice.Kind.SCHEDULE, Notice.Kind.PROPOSAL
REMINDER, RESULT, RULING, DECISION = Notice.Kind.REMINDER, Notice.Kind.RESULT, Notice.Kind.RULING, Notice.Kind.DECISION

# The league and its members

LEAGUE_FOUNDED = Kind("league_founded", "The league was founded.")
LEAGUE_CHANGED = Kind("league_changed", "Changed the league's {settings:list}.")
RULES_CHANGED = Kind(
    "rules_changed",
    "",
    Tell(LEAGUE, RULING, "The rules have changed", "Matches that have not begun will use the new rules: {rules}"),
)
LEAGUE_DELETED = Kind(
    "league_deleted",
    "",
    Tell(
        LEAGUE,
        INVITATION,
        "The league is deleted",
        "An organizer has deleted {league}. None of its matches will be played.",
        home_page,
    ),
)
INVITE_RENEWED = Kind("invite_renewed", "Renewed the invite link. The old one no longer works.")
MEMBER_JOINED = Kind("member_joined", "joined the league.")
MEMBER_LEFT = Kind("member_left", "left the league.")
MEMBER_REMOVED = Kind(
    "member_removed",
    "was removed from the league.",
    Tell(MEMBER, RULING, "You were removed", "An organizer has removed you from {league}. {reason}", home_page),
)
MEMBER_BANNED = Kind(
    "member_banned",
    "was banned from the league.",
    Tell(MEMBER, RULING, "You were banned", "An organizer has banned you from {league}. {reason}", home_page),
)
BAN_LIFTED = Kind(
    "ban_lifted",
    "is no longer banned.",
    Tell(MEMBER, RULING, "Your ban is lifted", "You can join {league} again.", home_page),
)
MEMBER_RENAMED = Kind(
    "member_renamed",
    "",
    Tell(MEMBER, INVITATION, "Your name was changed", "An organizer has changed the name that {league} knows you by."),
)
ORGANISER_ADDED = Kind(
    "organiser_added",
    "is now an organizer.",
    Tell(MEMBER, INVITATION, "You are now an organizer", "An organizer has made you one too.", organize_page),
)
ORGANISER_REMOVED = Kind(
    "organiser_removed",
    "is no longer an organizer.",
    Tell(MEMBER, INVITATION, "You are no longer an organizer", "You are still a member of {league}."),
)
LEAGUE_TAKEN_OVER = Kind(
    "league_taken_over",
    "became an organizer, as the site's operator.",
    Tell(ORGANISERS, RULING, "A new organizer", "The site's operator has become an organizer of {league}."),
)
LEAGUE_INHERITED = Kind(
    "league_inherited",
    "is now an organizer, as the last one has gone.",
    Tell(
        MEMBER,
        DECISION,
        "You are now the organizer",
        "The last organizer of {league} has gone, and you are its longest-standing member.",
        organize_page,
    ),
)
CLAIM_REQUESTED = Kind(
    "claim_requested",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "A name is claimed",
        "A member says that one of the league's plain names is theirs.",
        organize_page,
    ),
)
CLAIM_APPROVED = Kind(
    "claim_approved",
    "",
    Tell(MEMBER, INVITATION, "Your claim was approved", "That name's teams and results are now yours."),
)
CLAIM_DECLINED = Kind(
    "claim_declined", "", Tell(MEMBER, INVITATION, "Your claim was declined", "Ask an organizer if that is a mistake.")
)
NAME_CLAIMED = Kind("name_claimed", "now has an account.")

# Seasons and rounds

SEASON_OPENED = Kind("season_opened", "{season}: opened for entries.")
SEASON_CHANGED = Kind("season_changed", "{season}: changed {settings:list}.")
SEASON_DELETED = Kind(
    "season_deleted",
    "{season}: deleted before it started.",
    Tell(SEASON, INVITATION, "{season} is canceled", "An organizer has deleted {season}, with its teams.", league_page),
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

# Teams

TEAM_ENTERED = Kind("team_entered", "", Tell(TEAM, INVITATION, "You are entered in {season}", "You play for {team}."))
PARTNER_INVITED = Kind(
    "partner_invited",
    "",
    Tell(
        TEAM,
        INVITATION,
        "Will you play for {team}?",
        "You are asked to play for {team} in {season}. Accept or decline on the team's page.",
    ),
)
ENTRY_TO_APPROVE = Kind(
    "entry_to_approve",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} asks to enter",
        "One of its players has no account, so it is for you to accept it into {season}.",
        organize_page,
    ),
)
INVITATION_DECLINED = Kind(
    "invitation_declined",
    "",
    Tell(
        TEAM,
        INVITATION,
        "Your invitation was declined",
        "Your partner will not play for {team} in {season}. You can enter with someone else. {reason}",
        season_page,
    ),
)
INVITATION_CANCELED = Kind(
    "invitation_canceled",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "The invitation to play for {team} in {season} was canceled. {reason}",
        season_page,
    ),
)
TEAM_ACCEPTED = Kind(
    "team_accepted",
    "",
    Tell(TEAM, INVITATION, "{team} is entered", "The entry is accepted: {team} plays in {season}."),
)
PARTNERS_PAIRED = Kind(
    "partners_paired",
    "",
    Tell(
        TEAM,
        INVITATION,
        "You have a partner",
        "An organizer has found you a partner for {season}. You can rename the team on its page.",
    ),
)
TEAM_CARRIED_OVER = Kind(
    "team_carried_over",
    "",
    Tell(
        TEAM,
        INVITATION,
        "You are entered in {season}",
        "{team} is entered in {season}. If you cannot play, withdraw on the team's page.",
    ),
)
TEAM_LEFT_OUT = Kind(
    "team_left_out",
    "{season}: {team} was not carried over, as one of its players has left the league.",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered in {following}",
        "Your partner has left the league. To play, enter again with another.",
        league_page,
    ),
    warning="{team} will be left out, as one of its players has left the league.",
)
ENTRY_UNANSWERED = Kind(
    "entry_unanswered",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "{season} started before the entry of {team} was accepted.",
        season_page,
    ),
)
PARTNER_TAKEN = Kind(
    "partner_taken",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "One of the players of {team} has joined another team. Enter again with another partner.",
        season_page,
    ),
)
PARTNER_GONE = Kind(
    "partner_gone",
    "",
    Tell(
        TEAM,
        INVITATION,
        "{team} is not entered",
        "Your partner is no longer in the league, so {team} is out of {season}. Enter again.",
        season_page,
    ),
)
ENTRY_WITHDRAWN = Kind(
    "entry_withdrawn",
    "",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}", season_page),
)
TEAM_ADDED_LATE = Kind("team_added_late", "{season}: {team} was added, and plays from the next round to be paired.")
TEAM_RENAMED = Kind(
    "team_renamed",
    "{season}: {old_name} is now called {team}.",
    Tell(TEAM, INVITATION, "Your team has a new name", "{old_name} is now called {team}."),
)
PLAYER_GONE = Kind(
    "player_gone",
    "",
    Tell(
        ORGANISERS,
        DECISION,
        "{team} is a player short",
        "One of its players has left during {season}. Replace them, or withdraw the team.",
        organize_page,
    ),
    Tell(
        TEAM,
        INVITATION,
        "Your partner has left the league",
        "{team} is a player short. Name a substitute for each match, or ask an organizer for a new partner.",
    ),
)
PLAYER_ARRIVED = Kind(
    "player_arrived",
    "joined {team} in {season}.",
    Tell(MEMBER, INVITATION, "You now play for {team}", "An organizer has put you on {team} for the rest of {season}."),
    Tell(TEAM, INVITATION, "{team} has a new player", "See the team's page for its lineup."),
)
PLAYER_REPLACED = Kind(
    "player_replaced",
    "no longer plays for {team} in {season}.",
    Tell(
        MEMBER, INVITATION, "You no longer play for {team}", "An organizer has replaced you for the rest of {season}."
    ),
)
TEAM_WITHDREW = Kind(
    "team_withdrew",
    "{season}: {team} withdrew. It forfeits the matches it has not played.",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}"),
)
TEAM_VOIDED = Kind(
    "team_voided",
    "{season}: {team} withdrew. Its results are void.",
    Tell(TEAM, INVITATION, "{team} has withdrawn", "{team} is out of {season}. {reason}"),
)

# When a match is played, and by whom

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
TIME_AGREED = Kind("time_agreed", "{match}: the teams agreed on {starts_at:when}.", _NEW_TIME)
MATCH_MOVED = Kind("match_moved", "{match} moved to {starts_at:when}.", _NEW_TIME)
MOVED_WITH_ROUND = Kind("moved_with_round", "", _NEW_TIME)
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

# Results

MATCH_PLAYED = Kind("match_played", "Played: {result:result}.")
RESULT_ENTERED = Kind(
    "result_entered",
    "Result entered: {result:result}.",
    Tell(BOTH_TEAMS, RESULT, "Result: {match}", "An organizer has entered the result: {result:result}."),
)
PAD_RESULT = Kind(
    "pad_result",
    "Result from the score pad: {result:result}.",
    Tell(
        BOTH_TEAMS,
        RESULT,
        "Result: {match}",
        "From the score pad: {result:result}. If that is wrong, tell an organizer.",
    ),
)
RESULT_REPORTED = Kind(
    "result_reported",
    "Result reported: {result:result}.",
    Tell(
        OPPONENTS,
        RESULT,
        "Confirm the result: {match}",
        "Reported: {result:result}. Confirm or dispute it, or it will count in 48 hours.",
    ),
)
RESULT_CONFIRMED = Kind(
    "result_confirmed",
    "Result confirmed: {result:result}.",
    Tell(BOTH_TEAMS, RESULT, "Result confirmed: {match}", "It now counts: {result:result}."),
)
RESULT_UNANSWERED = Kind(
    "result_unanswered",
    "Counted after 48 hours with no answer: {result:result}.",
    Tell(
        BOTH_TEAMS,
        RESULT,
        "The result counts: {match}",
        "Nobody answered for 48 hours, so it now counts: {result:result}.",
    ),
)
RESULT_DISPUTED = Kind(
    "result_disputed",
    "{team} disputed the result of {match}.",
    Tell(
        ORGANISERS,
        DECISION,
        "A dispute to rule on: {match}",
        "{team} disputed the reported result: {reason}",
        organize_page,
    ),
    Tell(OPPONENTS, RESULT, "Result disputed: {match}", "{team} disputed the reported result: {reason}"),
)
_NO_SHOW = "{opponents} did not come, so {team} won by forfeit."
NO_SHOW = Kind("no_show", _NO_SHOW, Tell(BOTH_TEAMS, RULING, "No-show: {match}", _NO_SHOW))
OPPONENTS_FORFEITED = Kind(
    "opponents_forfeited",
    "",
    Tell(OPPONENTS, RULING, "Opponents withdrew: {match}", "{team} has withdrawn, so this match is yours by forfeit."),
)
OPPONENTS_VOIDED = Kind(
    "opponents_voided",
    "",
    Tell(OPPONENTS, RULING, "Opponents withdrew: {match}", "{team} has withdrawn, so this match is void."),
)


def _ruling(name: str, what: str) -> Kind:
    tell = Tell(BOTH_TEAMS, RULING, "Ruling: {match}", f"{what}. Reason: {{reason}}")
    return Kind(name, f"Ruling: {what}.", tell, is_ruling=True)


RULED_SCORE = _ruling("ruled_score", "{result:result}")
RULED_FORFEIT = _ruling("ruled_forfeit", "{team} won {match} by forfeit")
RULED_DOUBLE_FORFEIT = _ruling("ruled_double_forfeit", "Both teams forfeit {match}")
RULED_VOID = _ruling("ruled_void", "{match} is void")
RULED_REPLAY = _ruling("ruled_replay", "{match} is to be replayed")
RULED_WALKOVER = _ruling("ruled_walkover", "{match} is forfeited, as a team that has withdrawn cannot replay it")
