"""Every change to a league. Each action checks who may do it, and is decided in one transaction."""

from leagues.actions.adjustments import adjust_points, undo_adjustment
from leagues.actions.announcements import delete_announcement, post_announcement, update_announcement
from leagues.actions.calendar import add_match, cancel_night, remove_match
from leagues.actions.check_in import check_in, check_out
from leagues.actions.claims import claim_by_link, decide_claim, request_claim
from leagues.actions.draws import call_round, cancel_playoff_draw, pair_again, start_playoffs, start_season
from leagues.actions.imports import import_teams, preview_import, refuse_errors
from leagues.actions.leagues import create_league, delete_league, renew_invite, update_league
from leagues.actions.members import (
    follow_display_name,
    forget_user,
    join_league,
    leave_league,
    lift_ban,
    remove_member,
    rename_member,
    set_organiser,
    take_over_league,
)
from leagues.actions.notices import mark_notices_read, mute_address, mute_mail, renew_calendar_link, subscription_of
from leagues.actions.overrides import keep_pairings, set_division, set_table, swap_teams
from leagues.actions.partners import pair_off, seek_partner, stop_seeking
from leagues.actions.pick_up import start_night
from leagues.actions.play import claim_no_show, keep_waiting, match_game, record_game
from leagues.actions.results import confirm_result, dispute_result, record_result, submit_pad_result
from leagues.actions.rulings import Ruling, rule
from leagues.actions.scheduling import accept_time, decline_times, move_match, move_round, propose_times
from leagues.actions.seasons import (
    SEASON_SETTINGS,
    create_next_season,
    create_season,
    delete_season,
    fixed_settings,
    update_season,
)
from leagues.actions.series import create_series, delete_series, restore_night, skip_night, update_series
from leagues.actions.substitutes import name_substitute
from leagues.actions.team_notes import mark_team
from leagues.actions.teams import accept_team, enter_team, let_in, rename_team, replace_player, withdraw_team
from leagues.actions.undoing import reinstate_team, reopen_season
from leagues.queries.scores import GameScore
from leagues.services.rosters import Entrant

__all__ = [
    "SEASON_SETTINGS",
    "Entrant",
    "GameScore",
    "Ruling",
    "accept_team",
    "accept_time",
    "add_match",
    "adjust_points",
    "call_round",
    "cancel_night",
    "cancel_playoff_draw",
    "check_in",
    "check_out",
    "claim_by_link",
    "claim_no_show",
    "confirm_result",
    "create_league",
    "create_next_season",
    "create_season",
    "create_series",
    "decide_claim",
    "decline_times",
    "delete_announcement",
    "delete_league",
    "delete_season",
    "delete_series",
    "dispute_result",
    "enter_team",
    "fixed_settings",
    "follow_display_name",
    "forget_user",
    "import_teams",
    "join_league",
    "keep_pairings",
    "keep_waiting",
    "leave_league",
    "let_in",
    "lift_ban",
    "mark_notices_read",
    "mark_team",
    "match_game",
    "move_match",
    "move_round",
    "mute_address",
    "mute_mail",
    "name_substitute",
    "pair_again",
    "pair_off",
    "post_announcement",
    "preview_import",
    "propose_times",
    "record_game",
    "record_result",
    "refuse_errors",
    "reinstate_team",
    "remove_match",
    "remove_member",
    "rename_member",
    "rename_team",
    "renew_calendar_link",
    "renew_invite",
    "reopen_season",
    "replace_player",
    "request_claim",
    "restore_night",
    "rule",
    "seek_partner",
    "set_division",
    "set_organiser",
    "set_table",
    "skip_night",
    "start_night",
    "start_playoffs",
    "start_season",
    "stop_seeking",
    "submit_pad_result",
    "subscription_of",
    "swap_teams",
    "take_over_league",
    "undo_adjustment",
    "update_announcement",
    "update_league",
    "update_season",
    "update_series",
    "withdraw_team",
]
