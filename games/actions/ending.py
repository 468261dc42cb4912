"""Ending a game from outside its table. Each does nothing to a game that is already over."""

from datetime import datetime
from typing import NamedTuple

from games.bots import Level, choose
from games.common.clock import to_ms
from games.engine import SIDES, Side, position
from games.models import Game
from games.table.draft import Draft
from games.table.moves import End, Resume

from .changing import change


def close_game(game: Game) -> None:
    _end(game, End("closed"))


def expire_game(game: Game) -> None:
    _end(game, End("expired"))


class Award(NamedTuple):
    winner: Side | None
    """None if the score is level and nobody is at the table. The game is then left as it is."""
    was_ahead: bool = False


def award_stopped_game(game: Game, since: datetime) -> Award | None:
    """Give a game with no move `since` to the side ahead after the last whole hand. None if it has moved or is over.

    With the score level, it goes to the side that is at the table or, if both are, against the side on turn.
    A paused game that anyone has asked to resume goes on instead, so that the side ahead gains nothing by refusing.
    """
    award = None

    def decide(draft: Draft) -> None:
        nonlocal award
        award, table = None, draft.table
        if table.turn is None or table.moved_at > to_ms(since):
            return
        if table.paused_at and table.in_favor("resume"):
            draft.add(Resume())
            return
        ns, ew = (total.points for total in table.game.sheet.totals)
        visitors = set(game.leases.filter(until_ms__gt=draft.now).values_list("visitor", flat=True))
        here = [side for side in SIDES if any(table.seats[seat.number].user in visitors for seat in side.seats)]
        if ns != ew:
            award = Award(Side.NS if ns > ew else Side.EW, was_ahead=True)
        else:
            award = Award(table.turn.side.other if len(here) > 1 else next(iter(here), None))
        if award.winner:
            draft.add(End("score" if award.was_ahead else "walkout", award.winner))

    change(game, decide)
    return award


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
