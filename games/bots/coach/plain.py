"""The hints that need no search."""

from typing import NamedTuple

from games.common.plurals import counted
from games.engine import BLIND_NIL, Phase, Position

from ..counting import count_tricks
from ..levels import Choice, Level, choose
from ..shares import is_suggesting
from ..situation import Situation

NOT_SEARCHED = "The strong bot is not ready, so this is the normal bot’s rule of thumb. Ask again in a moment."


class Hint(NamedTuple):
    choice: Choice
    why: str


def plain_hint(position: Position) -> Hint | None:
    """Where there is nothing to choose between, or where the strong bot also goes by rule of thumb."""
    why = _plain_reason(position)
    return Hint(choose(position, Level.NORMAL, 0), why) if why else None


def unsearched_hint(position: Position) -> Hint:
    return Hint(choose(position, Level.NORMAL, 0), NOT_SEARCHED)


def _plain_reason(position: Position) -> str | None:
    legal = position.legal
    if position.hand is None:
        return None if legal.bids or legal.blind_bids else "Your side’s bids rule out blind nil."
    if position.phase is Phase.PLAYING:
        return _no_choice_of_card(Situation(position))
    if position.phase is Phase.PASSING:
        if position.bids[position.seat.number] == BLIND_NIL:
            return "By rule of thumb, pass what is most dangerous to your nil."
        return "By rule of thumb, pass what is safest for your partner’s nil."
    if is_suggesting(position):
        count = counted(round(count_tricks(position.rules.cards, position.hand)), position.rules.trick_word)
        return f"By rule of thumb, your hand is worth about {count}. Your partner makes the bid."
    return "The rules leave you only this bid." if len(legal.bids) == 1 else None


def _no_choice_of_card(now: Situation) -> str | None:
    if len(now.legal) == 1:
        return "It is the only card that you can play."
    if len(set(map(now.cheapest_equal, now.legal))) == 1:
        return "Your choices are equals: no card still out ranks between one and the next."
    return None
