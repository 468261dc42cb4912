"""The real ASGI application on an event loop that runs only when a test lets it, under a clock that the test moves."""

import asyncio
import json
import time

from games import actions
from games.common.clock import now_ms
from games.engine import SEATS, Ruleset
from games.live import registry
from leagues.actions import match_game
from spades_site.asgi import application
from tests.support.moves import next_message
from tests.support.people import make_user, token_for

NAMES = dict(zip("NESW", ("nora", "ed", "sue", "will"), strict=True))


class Socket:
    def __init__(self, live, path, headers):
        self.live, self.frames, self.closed, self.busy = live, [], None, True
        self._inbox = asyncio.Queue()
        self._inbox.put_nowait({"type": "websocket.connect"})
        headers = [(name.encode(), value.encode()) for name, value in ({"host": "testserver"} | headers).items()]
        scope = {"type": "websocket", "path": path, "headers": headers}
        self.task = live.loop.create_task(application(scope, self._receive, self._send))

    async def _receive(self):
        self.busy = not self._inbox.empty()
        event = await self._inbox.get()
        self.busy = True
        return event

    async def _send(self, event):
        if event["type"] == "websocket.send":
            self.frames.append(json.loads(event["text"]))
        elif event["type"] == "websocket.close":
            self.closed = event.get("reason") or event["code"]
            self.post(None)

    @property
    def idle(self):
        return self.task.done() or (not self.busy and self._inbox.empty())

    def post(self, message):
        """Send without waiting. None hangs up."""
        if message is None:
            self._inbox.put_nowait({"type": "websocket.disconnect"})
        elif isinstance(message, bytes):
            self._inbox.put_nowait({"type": "websocket.receive", "bytes": message})
        else:
            text = message if isinstance(message, str) else json.dumps(message)
            self._inbox.put_nowait({"type": "websocket.receive", "text": text})

    def send(self, message, **fields):
        """Send a message, or a type with its fields, and give the last frame that came of it."""
        seen = len(self.frames)
        self.post({"type": message, **fields} if isinstance(message, str) and message.isalpha() else message)
        self.live.settle()
        return self.frames[-1] if len(self.frames) > seen else None

    def close(self):
        self.send(None)

    def latest(self, field):
        return next(frame[field] for frame in reversed(self.frames) if field in frame)

    view = property(lambda self: self.latest("view"))
    table = property(lambda self: self.latest("table"))
    seq = property(lambda self: self.latest("seq"))

    def events(self, kind):
        return [event for frame in self.frames for event in frame.get("events", []) if event["type"] == kind]

    @property
    def heard(self):
        return [frame["text"] for frame in self.frames if frame["type"] == "chat"]


class StillLoop(asyncio.SelectorEventLoop):
    """Its timers follow the test's clock, so the tables' own timers fire when, and only when, the test moves it."""

    def __init__(self):
        super().__init__()
        self._began = now_ms()

    def time(self):
        return (now_ms() - self._began) / 1000


class Live:
    def __init__(self, clock):
        self.clock, self.sockets, self.loop = clock, [], StillLoop()
        self._open()

    def _open(self):
        async def current():
            return registry.current()

        self.registry = self.loop.run_until_complete(current())
        self.services = self.registry.services
        self._for_ever = asyncio.all_tasks(self.loop)

    def connect(self, game, user=None, *, read_only=False, headers=None):
        bearer = {"authorization": f"Bearer {token_for(user, read_only)}"} if user else {}
        socket = Socket(self, f"/ws/games/{getattr(game, 'pk', game)}/", bearer | (headers or {}))
        self.sockets.append(socket)
        self.settle()
        return socket

    def settle(self):
        """Run until every message is answered and nothing more is due."""
        self.loop.run_until_complete(self._settle())
        for socket in self.sockets:
            if socket.task.done():
                socket.task.result()

    async def _settle(self):
        await self._until_still()
        await self.services.leases.store()
        await self.services.database_thread.run(lambda: None)
        await self._until_still()

    async def _until_still(self):
        # A timer that is due takes two turns of the loop to become a task.
        still_turns = 0
        while still_turns < 3:
            await asyncio.sleep(0)
            if all(socket.idle for socket in self.sockets) and self.services.tasks.running <= self._for_ever:
                still_turns += 1
            else:
                still_turns = 0
                time.sleep(0.0002)  # noqa: ASYNC251  (the loop's own clock stands still)

    def wait(self, seconds):
        self.clock.shift(seconds)
        self.settle()

    def restart(self, down_for=0):
        self.stop()
        self.clock.shift(down_for)
        self._open()

    def stop(self):
        for socket in self.sockets:
            socket.post(None)
        self.settle()
        self.sockets = []
        self.loop.run_until_complete(self.registry.close())

    def casual(self, humans="NESW", rules=None, *, ready=True, bot="normal", **options):
        """A casual game, with its humans connected and bots in the other seats."""
        users = {seat: make_user(NAMES[seat]) for seat in humans}
        seating = {seat: actions.Player(users[seat]) if seat in users else actions.Player(bot=bot) for seat in SEATS}
        rules = Ruleset.parse({"blind_nil": "never"} if rules is None else rules)
        game = actions.create_casual_game(users[humans[0]], rules, seating, **{"bot_delay_ms": 0} | options)
        return Party(self, game, users, ready)

    def match(self, scene, *, ready=True):
        game = match_game(scene.organiser, scene.match("A", "B"))
        return Party(self, game, {place.seat: place.user for place in game.places.all() if place.user}, ready)


class Party(dict):
    """The sockets of a game's humans, by seat."""

    def __init__(self, live, game, users, ready):
        self.live, self.game, self.users = live, game, users
        for seat in users:
            self.come_back(seat)
        for seat in users if ready else ():
            self[seat].send("ready", entropy=f"luck{seat}")

    def come_back(self, seat):
        self[seat] = self.live.connect(self.game, self.users[seat])
        return self[seat]

    def leave(self, *seats):
        for seat in seats:
            self.pop(seat).close()

    @property
    def anyone(self):
        return next(iter(self.values()))

    view = property(lambda self: self.anyone.view)
    table = property(lambda self: self.anyone.table)
    turn = property(lambda self: self.view["turn"]["seat"])
    number = property(lambda self: self.view["turn"]["number"])

    @property
    def on_turn(self):
        return self[self.turn]

    def step(self):
        answer = self.on_turn.send(next_message(self.on_turn.view))
        assert answer["type"] == "state", answer

    def play_until(self, wanted=lambda view: False):
        while self.view["turn"] and not wanted(self.view):
            self.step()

    def bid_round(self):
        self.play_until(lambda view: view["phase"] != "bidding")
