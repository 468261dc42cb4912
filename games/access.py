"""Who may see a game."""

from django.contrib.auth.models import AnonymousUser
from django.http import Http404

from .common.users import OPERATOR_RIGHT, Visitor, is_guest
from .host import host_of
from .models import Game


def get_game(user: Visitor, game_id: str) -> Game:
    """For all that only a real game has, such as a record, a rematch or seats to offer."""
    game = get_table(user, game_id)
    if game.practice_of_id:
        raise Http404("This is a practice table, which can only be played, compared and closed.")
    return game


def get_table(user: Visitor, game_id: str) -> Game:
    """A game, or the user's own practice table."""
    game = Game.objects.filter(pk=game_id).first()
    if game is None or not _may_see(user, game):
        raise Http404("There is no such game.")
    return game


def _may_see(user: Visitor, game: Game) -> bool:
    """A casual game is open to whoever has its link. A hosted one is shown as its host decides, or once reported."""
    if game.practice_of_id:
        return user.is_authenticated and user.pk == game.creator_id
    if not game.hosted or ((host := host_of(game)) and host.may_watch(user)):
        return True
    return user.has_perm(OPERATOR_RIGHT) and game.reports.filter(for_operator=True).exists()


def as_seen_by(game: Game, user: Visitor) -> Visitor:
    """A league's table takes a guest for an anonymous watcher."""
    return AnonymousUser() if game.hosted and is_guest(user) else user
