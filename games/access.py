"""Who may see a game."""

from django.contrib.auth.models import AnonymousUser
from django.http import Http404

from .common.users import Visitor, is_guest
from .host import host_of
from .models import Game


def get_game(user: Visitor, game_id: str) -> Game:
    """A casual game is open to whoever has its link. A hosted one is shown as its host decides."""
    game = Game.objects.filter(pk=game_id).first()
    if game is None or (game.hosted and not ((host := host_of(game)) and host.may_watch(user))):
        raise Http404("There is no such game.")
    return game


def as_seen_by(game: Game, user: Visitor) -> Visitor:
    """A league's table takes a guest for an anonymous watcher."""
    return AnonymousUser() if game.hosted and is_guest(user) else user
