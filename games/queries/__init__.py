"""Questions about many games, answered from the summary columns. Nothing here writes."""

from .games import (
    Stats,
    findable_games,
    games_of,
    preferences_of,
    quiet_since,
    ready_seats,
    ready_sides,
    stalled_games,
    unattended,
)

__all__ = [
    "Stats",
    "findable_games",
    "games_of",
    "preferences_of",
    "quiet_since",
    "ready_seats",
    "ready_sides",
    "stalled_games",
    "unattended",
]
