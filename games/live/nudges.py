"""How code on any thread tells this server's hubs to look at the database again."""

from collections.abc import Callable

from django.db import transaction

Nudge = tuple[str, str | int | None]

listeners: list[Callable[[Nudge], None]] = []


def game_changed(game_id: str) -> None:
    _on_commit(("game", game_id))


def rights_changed(user_id: int | None) -> None:
    _on_commit(("rights", user_id))


def _on_commit(nudge: Nudge) -> None:
    transaction.on_commit(lambda: [listener(nudge) for listener in listeners], robust=True)
