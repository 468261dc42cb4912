"""Who may see a game."""

from django.http import Http404

from .common.users import Visitor
from .host import host_of
from .models import Game


def get_game(user: Visitor, game_id: str) -> Game:
    """A casual game is open to whoever has its link. A hosted one is shown as its host decides."""
    game = Game.objects.filter(pk=game_id).first()
    if game is None or (game.hosted and not ((host := host_of(game)) and host.may_watch(user))):
        raise Http404("There is no such game.")
    return game
