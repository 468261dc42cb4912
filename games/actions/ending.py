"""Ending a game from outside its table. Each does nothing to a game that is already over."""

from games.bots import Level, choose
from games.engine import position
from games.models import Game
from games.table.draft import Draft
from games.table.moves import End

from .changing import change


def close_game(game: Game) -> None:
    _end(game, End("closed"))


def expire_game(game: Game) -> None:
    _end(game, End("expired"))


def _end(game: Game, end: End) -> None:
    change(game, lambda draft: None if draft.table.end else draft.add(end))


def play_out(game: Game, level: Level | str = Level.NORMAL) -> None:
    """Have bots of one level play every seat to the end, on the game's own fair deals."""

    def decide(draft: Draft) -> None:
        if not (draft.table.started or draft.table.end):
            draft.deal()
        while turn := draft.table.turn:
            choice = choose(position(draft.table.game), level, draft.table.seq)
            draft.add(choice, covered=draft.table.seats[turn.number].bot is None)

    change(game, decide)
