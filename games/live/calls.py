"""Calls players who are not looking back to their table, by notification."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection
from datetime import timedelta
from functools import partial

from django.core.cache import cache
from django.utils import timezone

from games.common.push import Push, get_outbox
from games.engine import Seat
from games.host import host_of
from games.models import Game
from games.table.timing import Timing

from .audience import Audience
from .services import Services
from .viewer import Viewer

LOOKING_AWAY_SECONDS = 5
"""Someone who looks away on their own turn may only be reloading."""
BETWEEN_INVITATIONS_SECONDS = 300
WORTH_HEARING_FOR = timedelta(minutes=5)
_MOVES = {"bidding": "bid", "passing": "pass cards", "playing": "play"}


class Calls:
    """`review` runs with every move, so it only compares. The database is asked later, off the event loop."""

    def __init__(self, services: Services, game_id: str, audience: Audience, timing: Callable[[], Timing]) -> None:
        self._services, self._game_id, self._audience, self._timing = services, game_id, audience, timing
        self._hidden: set[Viewer] = set()
        self._turn_seen: int | None = None
        self._turn_called: int | None = None
        self._invited: set[int] = set()
        self._was_waiting = False

    def note_visibility(self, viewer: Viewer, hidden: bool) -> None:
        if hidden == (viewer in self._hidden) or not viewer.user:
            return
        self._hidden ^= {viewer}
        table = self._timing().table
        if hidden and viewer.seat is table.turn and len(table.humans) > 1:
            asyncio.get_running_loop().call_later(LOOKING_AWAY_SECONDS, self._call_turn, table.game.turn_number)
        self.review()

    def forget(self, viewer: Viewer) -> None:
        self._hidden.discard(viewer)

    def review(self) -> None:
        timing = self._timing()
        table = timing.table
        if table.end:
            return
        if not table.started:
            self._was_waiting = True
            self._invite(timing)
            return
        if self._was_waiting:
            self._was_waiting = False
            others = [seat for seat in table.humans if seat is not table.turn]
            self._send(self._not_looking(others), "Your table is ready", "The cards are dealt.")
        turn = None if timing.since is None else table.game.turn_number
        if turn != self._turn_seen:
            self._turn_seen = turn
            self._call_turn(turn)

    def _call_turn(self, turn: int | None) -> None:
        timing = self._timing()
        table, seconds = timing.table, timing.terms.turn_seconds
        if turn != table.game.turn_number or turn == self._turn_called or timing.since is None or not table.turn:
            return
        if not table.seats[table.turn.number].covered_at and (users := self._not_looking([table.turn])):
            self._turn_called = turn
            text = f"It is your turn to {_MOVES[table.game.phase]}."
            self._send(users, "Your turn", text, timedelta(seconds=seconds) if seconds else WORTH_HEARING_FOR)

    def _invite(self, timing: Timing) -> None:
        """Once every seat is taken and someone is waiting. Anyone may peek at a league's table, so there: ready."""
        table = timing.table
        if table.open_seats:
            self._invited.clear()
            return
        waiting = {
            seat
            for seat in table.humans
            if timing.attendance.gone_at[seat.number] is None
            and (table.seats[seat.number].is_ready or not timing.terms.hosted)
        }
        awaited = [seat for seat in table.humans if not table.seats[seat.number].is_ready and waiting - {seat}]
        if users := self._not_looking(awaited) - self._invited:
            self._invited |= users
            self._send(users, "Your table is ready", "The others are waiting for you.", is_invitation=True)

    def _not_looking(self, seats: Collection[Seat]) -> set[int]:
        """Of several servers, each speaks for its own sockets, and the leading one for those who have none."""
        audience, table = self._audience, self._timing().table
        hidden, users = Counter(viewer.user for viewer in self._hidden if viewer.seat), set()
        for user in filter(None, (table.seats[seat.number].user for seat in seats)):
            if user in audience.sockets:
                if hidden[user] >= audience.sockets[user]:
                    users.add(user)
            elif user not in audience.elsewhere.sockets and audience.leads(table):
                users.add(user)
        return users

    def _send(
        self, users: set[int], title: str, text: str, lasts: timedelta = WORTH_HEARING_FOR, is_invitation: bool = False
    ) -> None:
        if users:
            job = partial(_queue, self._game_id, users, title, text, lasts, is_invitation)
            self._services.tasks.spawn(self._services.database_thread.run(job))


def _queue(game_id: str, users: set[int], title: str, text: str, lasts: timedelta, is_invitation: bool) -> None:
    outbox = get_outbox()
    if not (users := outbox.subscribers(users)) or not (game := Game.objects.filter(pk=game_id).first()):
        return
    if is_invitation:
        # Anyone can seat a user at a table of their own, so one person's tables call them only now and then.
        caller = game.creator_id or game.pk
        users = {user for user in users if cache.add(f"called:{user}:{caller}", True, BETWEEN_INVITATIONS_SECONDS)}
    if host := host_of(game):
        text = f"{text}\n{host.title}"
    path, expires_at = game.get_absolute_url(), timezone.now() + lasts
    outbox.queue(Push(user, title, text, path, f"game:{game_id}", expires_at, is_urgent=True) for user in users)
