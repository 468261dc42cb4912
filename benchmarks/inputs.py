"""What small but costly inputs cost a real server in CPU time, each beside an ordinary request of its kind.

It exits 1 if an input gets an answer other than the expected one. Run it as `python -m benchmarks.inputs`.
"""

import asyncio
import json
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.checkout import serving
from tests.support.remote import Person
from tests.support.workbooks import COSTLY_TO_READ, COSTLY_TO_REFUSE, HEADINGS, text_row, xlsx

MIB = 2**20
WATCHERS = 800
JSON = {"Content-Type": "application/json"}
MULTIPART = {"Content-Type": "multipart/form-data; boundary=b"}
LEAST_SECONDS = 0.5
"""An input is repeated for this long, since CPU time is counted in hundredths of a second."""

Request = Callable[[], httpx.Response]


class Meter:
    def __init__(self, server: psutil.Process) -> None:
        self.server = server

    def cpu_ms(self) -> float:
        return 1000 * float(sum(self.server.cpu_times()[:2]))

    def cost(self, name: str, request: Request, status: int) -> tuple[float, int]:
        """The server's CPU time for one request, and the size of its answer."""
        before, until, count = self.cpu_ms(), time.monotonic() + LEAST_SECONDS, 0
        while not count or time.monotonic() < until:
            answer, count = request(), count + 1
            if answer.status_code != status:
                sys.exit(f"{name}: the answer was {answer.status_code}, not {status}. {answer.text[:200]}")
        return (self.cpu_ms() - before) / count, len(answer.content)

    def compare(self, cases: dict[str, tuple[Request, int]]) -> None:
        """The first case is the ordinary one."""
        next(iter(cases.values()))[0]()
        print("\n| Input | Status | Answer, bytes | Server CPU, ms | Ratio |\n|---|---|---|---|---|")
        ordinary = 0.0
        for name, (request, status) in cases.items():
            ms, size = self.cost(name, request, status)
            ordinary = ordinary or ms
            print(f"| {name} | {status} | {size:,} | {ms:.0f} | {ms / ordinary:.1f} |", flush=True)


def bodies(http: httpx.Client, season: str) -> dict[str, tuple[Request, int]]:
    def start(count: int) -> Request:
        body = json.dumps({"seeds": [{}] * count}, separators=(",", ":"))
        return partial(http.post, f"{season}/start/", content=body, headers=JSON)

    deep = f'{{"name": "Friday", "visibility": {"[" * 940}{"]" * 940}}}'
    parts = b'--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n' * 20_000 + b"--b--\r\n"
    upload = partial(http.post, f"{season}/teams/preview/", headers=MULTIPART)
    return {
        "An ordinary request: reading a season": (partial(http.get, f"{season}/"), 200),
        "340,000 empty seeds": (start(340_000), 400),
        "2,000 empty seeds, the most that are checked": (start(2000), 400),
        "JSON nested 940 deep": (partial(http.post, "leagues/", content=deep, headers=JSON), 400),
        "A 50 MiB upload, sent whole": (partial(upload, content=bytes(50 * MIB)), 413),
        "The same in chunks": (lambda: upload(content=(bytes(MIB) for _ in range(50))), 413),
        "A form of 20,000 parts": (partial(upload, content=parts), 400),
    }


def spreadsheets(http: httpx.Client, season: str) -> dict[str, tuple[Request, int]]:
    def preview(file: bytes) -> Request:
        return partial(http.post, f"{season}/teams/preview/", files={"file": ("teams", file)})

    teams = "".join(text_row(f"Team {n}", f"North {n}", f"South {n}") for n in range(16))
    return (
        {"An ordinary workbook of 16 teams": (preview(xlsx(HEADINGS + teams)), 200)}
        | {name: (preview(make()), 200) for name, make in COSTLY_TO_READ.items()}
        | {name: (preview(make()), 400) for name, (make, _) in COSTLY_TO_REFUSE.items()}
    )


async def watch(address: str, count: int, meter: Meter) -> tuple[int, float]:
    """Watchers arrive one after another. Gives the frames and the CPU time until each has been told of them all."""

    async def frames_until_told(socket: Any) -> int:
        frames = 1
        while json.loads(await socket.recv()).get("table", {}).get("watchers") != count:
            frames += 1
        return frames

    before, sockets, listeners = meter.cpu_ms(), [], []
    async with asyncio.timeout(90):
        for _ in range(count):
            sockets.append(await connect(address, proxy=None))
            listeners.append(asyncio.create_task(frames_until_told(sockets[-1])))
        frames, ms = sum(await asyncio.gather(*listeners)), meter.cpu_ms() - before
        await asyncio.gather(*(socket.close() for socket in sockets))
    return frames, ms


def crowds(person: Person, meter: Meter) -> None:
    print("\n| Watchers of one game | Frames | Server CPU, ms | For each | Ratio |\n|---|---|---|---|---|")
    ordinary = 0.0
    for count in (40, WATCHERS):
        game = person.post("games/", seats={"S": {"username": person.name}})["id"]
        frames, ms = asyncio.run(watch(f"ws{person.url.removeprefix('http')}/ws/games/{game}/", count, meter))
        ordinary = ordinary or ms / count
        print(f"| {count} | {frames:,} | {ms:.0f} | {ms / count:.1f} | {ms / count / ordinary:.1f} |")


def main() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * WATCHERS), hard))
    with serving() as (url, server):
        person, meter = Person(url).sign_up(), Meter(server)
        league = person.post("leagues/", name="Bench", visibility="public", time_zone="UTC")["slug"]
        season = (
            f"seasons/{person.post(f'leagues/{league}/seasons/', name='Bench', first_round='2099-01-06T20:00')['id']}"
        )
        resident = server.memory_info().rss
        headers = {"Authorization": f"Bearer {person.token}"}
        with httpx.Client(base_url=f"{url}/api/v1/", headers=headers, trust_env=False, timeout=60) as http:
            meter.compare(bodies(http, season))
            meter.compare(spreadsheets(http, season))
        print(f"\nResident memory: {resident / MIB:.0f} MiB before these, {server.memory_info().rss / MIB:.0f} after.")
        crowds(person, meter)


if __name__ == "__main__":
    main()
