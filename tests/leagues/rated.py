"""Rated tables in a given state."""

from games.actions.changing import change
from games.engine import SEATS, Side
from games.table.moves import End, Ready
from leagues.actions.rated_tables import open_rated_table
from leagues.models import RatedTable
from tests.leagues.scenes import user


def seated(scene, *names):
    """North, East, South and West. The first opens it."""
    seats = {seat: scene.member(name).pk for seat, name in zip(SEATS, names, strict=False)}
    return open_rated_table(user(names[0]), scene.league, seats)


def deal(table):
    def decide(draft):
        for seat in SEATS:
            draft.add(Ready(seat, "k3x9"))
        draft.deal()

    change(table.game, decide)
    return table


def rated_game(scene, *names, winner=Side.NS):
    """The losers concede."""
    table = deal(seated(scene, *names))
    change(table.game, lambda draft: draft.add(End("concession", winner)))
    return RatedTable.objects.get(pk=table.pk)
