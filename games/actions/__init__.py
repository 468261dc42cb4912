"""Every change to a game that is not made at its table."""

from .casual import (
    add_bots,
    call_off,
    create_casual_game,
    decline_invitations,
    free_seat,
    leave_seat,
    play_now,
    rematch,
    take_seat,
)
from .company import set_company
from .ending import award_stopped_game, close_game, expire_game, play_out
from .guests import clear_guest, hand_over_games
from .hosted import create_hosted_game, reseat
from .people import forget_user, leave_waiting_tables, recheck_watchers, save_preferences, show_new_name
from .seating import Player

__all__ = [
    "Player",
    "add_bots",
    "award_stopped_game",
    "call_off",
    "clear_guest",
    "close_game",
    "create_casual_game",
    "create_hosted_game",
    "decline_invitations",
    "expire_game",
    "forget_user",
    "free_seat",
    "hand_over_games",
    "leave_seat",
    "leave_waiting_tables",
    "play_now",
    "play_out",
    "recheck_watchers",
    "rematch",
    "reseat",
    "save_preferences",
    "set_company",
    "show_new_name",
    "take_seat",
]
