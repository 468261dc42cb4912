"""The least that Daphne can do for a table: answer each message with one of a given size to all four sockets.

It has the site's settings for the garbage collector and the listen backlog, so that neither flatters the site.
"""

import sys
from collections import Counter, defaultdict
from typing import Any

from daphne.server import Server, twisted_loop

from spades_site.server import interpreter

PORT, FRAME_BYTES = map(int, sys.argv[1:])
SEATS = "NESW"
FRAME = (
    '{"type":"state","seq":%d,"view":{"phase":"playing","you":"%s","turn":{"number":%d,"seat":"%s"},'
    '"legal":{"look":false,"bids":[],"cards":["QS"]}},"padding":"'
)
PADDING = "x" * (FRAME_BYTES - len(FRAME) - 2) + '"}'

tables: dict[str, list[Any]] = defaultdict(list)
moves: Counter[str] = Counter()


def frame(path: str, seat: str) -> dict[str, str]:
    seq = moves[path]
    return {"type": "websocket.send", "text": FRAME % (seq, seat, seq, SEATS[seq % 4]) + PADDING}


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    table = tables[path := scope["path"]]
    table.append(send)
    await send(frame(path, SEATS[len(table) - 1]))
    while (await receive())["type"] == "websocket.receive":
        moves[path] += 1
        for seat, each in zip(SEATS, table, strict=False):
            await each(frame(path, seat))


interpreter.tune(twisted_loop)
Server(application, endpoints=[f"tcp:port={PORT}:interface=127.0.0.1:backlog=4096"]).run()
