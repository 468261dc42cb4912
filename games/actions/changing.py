"""Making moves from outside a table's hub."""

from collections.abc import Callable

from django.core.exceptions import ValidationError

from games.common.clock import now_ms
from games.live import nudges
from games.models import Game
from games.records import store
from games.table.draft import Draft
from games.table.players import RefusalError


def change(game: Game, decide: Callable[[Draft], object]) -> None:
    """Store the moves that `decide` drafts, which holds no lock. If another move gets in first, it decides again."""
    while True:
        draft = Draft(store.load(game), game.terms, now_ms())
        try:
            decide(draft)
        except RefusalError as refusal:
            raise ValidationError(str(refusal)) from None
        try:
            if draft.entries:
                store.save(game.pk, draft)
                nudges.game_changed(game.pk)
        except store.ConflictError:
            continue
        game.refresh_from_db()
        return
