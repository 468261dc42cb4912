"""How another app, such as a league, frames the games that it makes. `GAMES_HOST` names its function."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from django.conf import settings
from django.utils.module_loading import import_string

from .engine import Side
from .models import Game
from .users import Visitor


@dataclass(frozen=True)
class Host:
    title: str
    url: str
    sides: Mapping[Side, str]
    may_watch: Callable[[Visitor], bool]
    panel_url: str = ""
    """An HTML fragment that the table shows, and polls, until the first deal."""


def host_of(game: Game) -> Host | None:
    """None for a casual game, and for one whose host has gone."""
    host: Host | None = import_string(settings.GAMES_HOST)(game) if game.hosted else None
    return host
