"""Answers one socket's messages."""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic

from django.conf import settings
from django.db import Error

from games.bots.coach.plain import Hint, unsearched_hint
from games.conduct import sanctions
from games.engine import Position, position
from games.limits import IDLE_MESSAGES, IDLE_WINDOW_SECONDS
from games.table.players import RefusalError, gives_hints, require_turn

from . import bots, chat, frames, protocol
from .hub import UNAVAILABLE, Hub
from .messages import draft_moves, require_seat
from .reactions import Reaction, ReactionFrame
from .viewer import Viewer

_ADVANCING = protocol.TurnMessage | protocol.LookMessage | protocol.ReadyMessage | protocol.ReturnMessage
_TOO_MANY = f"The limit is {IDLE_MESSAGES} messages in {IDLE_WINDOW_SECONDS} seconds, moves aside. Wait a moment."


class Requests:
    def __init__(self, hub: Hub, viewer: Viewer) -> None:
        self._hub = hub
        self._viewer = viewer
        self._idle: deque[float] | None = None
        self._hinted: tuple[Position, Hint | None] | None = None

    async def handle(self, text: str | None) -> None:
        """A move that can be made is always made. Anything else counts toward the limit."""
        refusal = message = None
        try:
            message = protocol.parse(text)
            if self._begins_a_game(message):
                # It reads the database, so past the limit it waits like any other message.
                self._require_room()
                await self._require_unsanctioned(sanctions.why_benched)
            if isinstance(message, _ADVANCING) and await self._move(message):
                return
        except RefusalError as error:
            refusal = error
        try:
            self._count()
            if refusal:
                raise refusal
            await self._answer(message)
        except RefusalError as error:
            await self._viewer.send(frames.error(error))

    async def _move(self, message: protocol.MoveMessage) -> bool:
        return await self._hub.commit(lambda draft: draft_moves(draft, self._viewer, message))

    def _begins_a_game(self, message: protocol.Message) -> bool:
        """A casual game's other seats are taken by actions, which make the same check."""
        table, seat, is_hosted = self._hub.table, self._viewer.seat, self._hub.timing.terms.hosted
        if isinstance(message, protocol.ReadyMessage):
            return bool(is_hosted and seat and not (table.started or table.end or table.seats[seat.number].is_ready))
        return isinstance(message, protocol.JoinMessage) and table.admits_newcomers and not seat

    async def _require_unsanctioned(self, why_not: Callable[[str, bool, int], str]) -> None:
        hub, user = self._hub, self._viewer.user
        if user is None:
            return
        try:
            why = await hub.services.database_thread.run(partial(why_not, hub.game_id, hub.timing.terms.hosted, user))
        except Error:
            raise RefusalError("unavailable", UNAVAILABLE) from None
        if why:
            raise RefusalError("illegal", why)

    async def _answer(self, message: protocol.Message | None) -> None:
        if isinstance(message, protocol.PingMessage):
            await self._viewer.send(frames.PONG)
        elif isinstance(message, protocol.VisibilityMessage):
            self._hub.calls.note_visibility(self._viewer, message.hidden)
            if not message.hidden:
                # A device's clock can stand still while it sleeps.
                await self._hub.audience.show(self._viewer, self._hub.timing)
        elif isinstance(message, protocol.ChatMessage):
            await self._say(message.text)
        elif isinstance(message, protocol.ReactMessage):
            await self._react(message.reaction)
        elif isinstance(message, protocol.HintMessage):
            await self._hint(message.turn)
        elif not (isinstance(message, protocol.VoteMessage | protocol.NewcomerMessage) and await self._move(message)):
            # It changed nothing, but its sender is waiting to hear.
            await self._hub.audience.show(self._viewer, self._hub.timing)

    def _count(self) -> None:
        if not settings.RATE_LIMITS:
            return
        if self._idle is None:
            self._idle = deque(maxlen=IDLE_MESSAGES)
        self._require_room()
        self._idle.append(monotonic())

    def _require_room(self) -> None:
        if self._idle and len(self._idle) == IDLE_MESSAGES and monotonic() - self._idle[0] < IDLE_WINDOW_SECONDS:
            raise RefusalError("rate_limited", _TOO_MANY)

    async def _say(self, text: str) -> None:
        hub, viewer = self._hub, self._viewer
        text = chat.checked(viewer, text, hub.set_phrases_only)
        await self._require_unsanctioned(sanctions.why_silenced)
        name = hub.audience.details.names.get(viewer.seat, viewer.name) if viewer.seat else viewer.name
        early = chat.reaches_players_early(viewer, hub.timing)
        save = partial(chat.save, hub.game_id, viewer.user, viewer.seat, name, text, viewer.is_guest, early)
        try:
            line = await hub.services.database_thread.run(save)
        except Error:
            raise RefusalError("unavailable", UNAVAILABLE) from None
        await hub.audience.say(line, bool(hub.table.end))
        hub.services.peers.nudge(("game", hub.game_id))

    async def _react(self, reaction: Reaction) -> None:
        hub, frame = self._hub, ReactionFrame(require_seat(self._viewer.seat), reaction)
        hub.reaction_limit.count(frame.seat)
        await self._require_unsanctioned(sanctions.why_silenced)
        await hub.audience.react(frame)
        hub.services.peers.reacted(hub.game_id, frame)

    async def _hint(self, turn: int) -> None:
        table = self._hub.table
        require_turn(table, require_seat(self._viewer.seat), turn)
        if not gives_hints(table, self._hub.timing.terms):
            raise RefusalError("illegal", "Hints are given only in a casual game against three bots.")
        known = position(table.game)
        # Asking again costs no second search.
        hint = self._hinted[1] if self._hinted and self._hinted[0] == known else None
        hint = hint or await bots.hint(known, turn)
        self._hinted = known, hint
        await self._viewer.send(frames.hint(turn, hint or unsearched_hint(known)))
