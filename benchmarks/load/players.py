"""The load client. Each table has one move under way at a time, which is done when all four sockets have it."""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

import msgspec
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from .servers import Servers

PATIENCE_SECONDS = 120


class Turn(msgspec.Struct):
    number: int
    seat: str


class Legal(msgspec.Struct):
    look: bool
    bids: list[int | str]
    cards: list[str]


class View(msgspec.Struct):
    phase: str
    you: str
    turn: Turn | None
    legal: Legal


class State(msgspec.Struct):
    """An error has no `seq`, so one ends the run."""

    seq: int
    view: View


decode = msgspec.json.Decoder(State).decode


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class Socket(WSListener):
    transport: WSTransport
    state: State | None = None

    def __init__(self, table: "Table") -> None:
        self.table = table

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            data, counts = frame.get_payload_as_bytes(), self.table.crowd.tally.counts
            counts["frames"] += 1
            counts["bytes"] += len(data)
            counts["timeouts"] += b'"timed_out"' in data or b'"type":"covered"' in data
            self.state = decode(data)
            self.table.heard()

    def send(self, **message: Any) -> None:
        self.transport.send(WSMsgType.TEXT, json.dumps(message).encode())


class Table:
    def __init__(self, crowd: "Crowd", number: int) -> None:
        self.crowd, self.number = crowd, number
        self.game = ""
        self.sockets: list[Socket] = []
        self._awaited = 0
        self._all_have_it: asyncio.Future[float] | None = None

    @property
    def view(self) -> View:
        return self._state(self.sockets[0]).view

    async def connect(self, *, shuffled: bool = False) -> None:
        """When many tables connect `shuffled`, a table's four sockets are far apart in the queue."""
        servers = self.crowd.servers

        async def one(seat: int, socket: Socket) -> None:
            await asyncio.sleep(shuffled * self.crowd.chance.random())
            url = f"ws://127.0.0.1:{servers.ports[seat % len(servers.ports)]}/ws/games/{self.game}/"
            options = {"extra_headers": servers.headers(self.number, seat), "websocket_handshake_timeout": None}
            await ws_connect(lambda: socket, url, **options)

        self.sockets = [Socket(self) for _ in range(4)]
        await asyncio.gather(*map(one, range(4), self.sockets))
        await self._until(0)

    async def get_ready(self) -> None:
        for socket in self.sockets:
            if self.view.phase == "waiting":
                await self._send(socket, type="ready", entropy="k3x9")

    async def move(self) -> None:
        if self.view.turn is None:
            self.crowd.tally.counts["games"] += 1
            self.leave()
            self.game = await self.crowd.servers.new_game(self.number)
            await self.connect()
            await self.get_ready()
        turn = self.view.turn
        assert turn
        socket = next(socket for socket in self.sockets if self._state(socket).view.you == turn.seat)
        legal = self._state(socket).view.legal
        if legal.look:
            seconds = await self._send(socket, type="look")
        elif legal.bids:
            seconds = await self._send(socket, type="bid", turn=turn.number, bid=3)
        else:
            seconds = await self._send(socket, type="play", turn=turn.number, card=legal.cards[0])
        self.crowd.tally.latencies.append(seconds)

    def leave(self) -> None:
        for socket in self.sockets:
            socket.transport.send_close()
            socket.transport.disconnect()

    def heard(self) -> None:
        waiting = self._all_have_it
        if waiting and not waiting.done() and all(s.state and s.state.seq >= self._awaited for s in self.sockets):
            waiting.set_result(perf_counter())

    @staticmethod
    def _state(socket: Socket) -> State:
        assert socket.state
        return socket.state

    async def _send(self, socket: Socket, **message: Any) -> float:
        sent = perf_counter()
        socket.send(**message)
        return await self._until(self._state(socket).seq + 1) - sent

    def _until(self, seq: int) -> asyncio.Future[float]:
        self._awaited, self._all_have_it = seq, asyncio.get_running_loop().create_future()
        self.heard()
        return self._all_have_it


class Crowd:
    def __init__(self, servers: Servers, tables: int) -> None:
        self.servers, self.tally, self.chance = servers, Tally(), Random(1)
        self.tables = [Table(self, number) for number in range(tables)]

    async def make_games(self) -> None:
        for table in self.tables:
            table.game = await self.servers.new_game(table.number)

    async def sit_down(self) -> None:
        for start in range(0, len(self.tables), 25):
            await self.at_once(*(table.connect() for table in self.tables[start : start + 25]))
        await self.at_once(*(table.get_ready() for table in self.tables))

    async def at_once(self, *work: Any, seconds: float = 0) -> None:
        async with asyncio.timeout(seconds + PATIENCE_SECONDS):
            await asyncio.gather(*work)

    async def play(self, seconds: float, pace: float = 0) -> Tally:
        """Each table moves every `pace` seconds, from a moment of its own; with no pace, as fast as it can."""
        self.tally, start, chance = Tally(), perf_counter(), self.chance

        async def play_at(table: Table, due: float) -> None:
            while (due := max(due, perf_counter())) < start + seconds:
                if pace:
                    await asyncio.sleep(due - perf_counter())
                await table.move()
                due += pace

        await self.at_once(*(play_at(table, start + chance.random() * pace) for table in self.tables), seconds=seconds)
        return self.tally

    def leave(self) -> None:
        for table in self.tables:
            table.leave()
