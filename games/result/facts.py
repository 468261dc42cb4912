from dataclasses import dataclass

from django.http import Http404

from games.common.users import Visitor
from games.engine import Sheet
from games.host import Aftermath, get_host
from games.models import Game
from games.practice.comparison import Comparison, compare
from games.records import store


@dataclass(frozen=True, slots=True)
class Result:
    game: Game
    sheet: Sheet
    aftermath: Aftermath | None
    practice: Comparison | None


def result_of(game: Game, reader: Visitor) -> Result:
    if not game.finished_at:
        raise Http404("This game is not over yet.")
    aftermath = get_host().describe_aftermath(game, reader) if game.hosted else None
    state = store.load(game).game
    return Result(
        game, state.sheet, aftermath, compare(game, state) if game.ended_by == Game.EndedBy.PRACTICE else None
    )
