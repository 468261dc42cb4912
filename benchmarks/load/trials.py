"""What is measured. Each trial starts its own servers, and gives its figures by name."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import quantiles
from time import perf_counter

from .largest import beside_tables
from .players import Crowd
from .servers import Servers, Site

Figures = dict[str, float]

PACE_SECONDS = 2
WARM_UP_SECONDS = 2


@asynccontextmanager
async def seated(servers: Servers, tables: int) -> AsyncIterator[tuple[Crowd, int]]:
    """Tables in play, and the servers' memory before the first socket."""
    async with servers:
        crowd = Crowd(servers, tables)
        await crowd.make_games()
        empty = servers.resident_bytes()
        await crowd.sit_down()
        yield crowd, empty
        crowd.leave()


def _spread(name: str, seconds: list[float]) -> Figures:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return {
        f"{name}, median ms": 1000 * cuts[49],
        f"{name}, p99 ms": 1000 * cuts[98],
        f"{name}, worst ms": 1000 * max(seconds),
    }


async def saturated(servers: Servers, tables: int, seconds: float) -> Figures:
    async with seated(servers, tables) as (crowd, empty):
        await crowd.play(WARM_UP_SECONDS)
        began, cpu = perf_counter(), servers.cpu_seconds()
        tally = await crowd.play(seconds)
        moves, cpu = len(tally.latencies), servers.cpu_seconds() - cpu
        return {
            "Moves a second": moves / (perf_counter() - began),
            "Moves a second of CPU": moves / cpu,
            "CPU a move, µs": 1e6 * cpu / moves,
            "Memory a socket, KB": (servers.resident_bytes() - empty) / 1000 / (4 * tables),
            "Frame, bytes": tally.counts["bytes"] / tally.counts["frames"],
        }


async def paced(servers: Servers, tables: int, seconds: float) -> Figures:
    async with seated(servers, tables) as (crowd, _):
        await crowd.play(2 * PACE_SECONDS, PACE_SECONDS)
        cpu = servers.cpu_seconds()
        tally = await crowd.play(seconds, PACE_SECONDS)
        figures = _spread("Move", tally.latencies) | {
            "CPU, % of a core": 100 * (servers.cpu_seconds() - cpu) / seconds,
            "Frame, bytes": tally.counts["bytes"] / tally.counts["frames"],
        }
        if isinstance(servers, Site):
            memory = servers.resident_bytes()
            tally, pages = await asyncio.gather(crowd.play(seconds, PACE_SECONDS), _pages(servers, seconds))
            figures["Memory gained beside pages, MB"] = (servers.resident_bytes() - memory) / 1e6
            figures |= pages | _spread("Move beside pages", tally.latencies)
            figures["p99 beside pages, against without"] = (
                figures["Move beside pages, p99 ms"] / figures["Move, p99 ms"]
            )
        return figures


async def _pages(site: Site, seconds: float) -> Figures:
    """Five times a second, read a league's standings page and make a write through the API."""
    reads, writes = [], []
    for n in range(int(5 * seconds)):
        began = perf_counter()
        (await site.http.get(site.page)).raise_for_status()
        reads.append((read := perf_counter()) - began)
        answer = await site.http.post("/api/v1/preferences/", json={"sound": bool(n % 2)}, headers=site.headers(0, 0))
        writes.append(perf_counter() - read)
        answer.raise_for_status()
        await asyncio.sleep(began + 0.2 - perf_counter())
    return _spread("Standings page", reads) | _spread("API write", writes)


async def largest(site: Site, tables: int, seconds: float) -> Figures:
    async with seated(site, tables) as (crowd, _):
        return await beside_tables(site, crowd, seconds)


async def soak(site: Site, tables: int, seconds: float) -> Figures:
    """Short games end and new ones begin, each on new sockets. The tables start at different points of a game."""
    async with seated(site, tables) as (crowd, empty):
        for turn in range(60):
            await crowd.at_once(*(table.move() for table in crowd.tables if table.number % 60 > turn))
        figures, games, latencies = {}, 0, []
        for tenth in range(1, 11):
            tally = await crowd.play(seconds / 10, PACE_SECONDS)
            games, latencies = games + tally.counts["games"], latencies + tally.latencies
            figures[f"Memory at {tenth * seconds / 10:.0f} s, MB"] = site.resident_bytes() / 1e6
        per_socket = (site.resident_bytes() - empty) / 1000 / (4 * tables)
        figures |= _spread("Move", latencies)
        return figures | {"Memory a socket at the end, KB": per_socket, "Games finished": games}


async def restart(site: Site, tables: int, seconds: float) -> Figures:
    """SIGKILL in mid-game, and then every socket at once. Each table plays on as soon as its four are back."""
    async with seated(site, tables) as (crowd, _):
        for _ in range(200):
            await crowd.at_once(*(table.move() for table in crowd.tables))
        before = [table.view.turn for table in crowd.tables]
        site.stop(signal.SIGKILL)
        await site.start()
        began, resumed = perf_counter(), []

        async def come_back(number: int) -> None:
            await (table := crowd.tables[number]).connect(shuffled=True)
            if table.view.turn == before[number]:
                await table.move()
                resumed.append(perf_counter() - began)

        await crowd.at_once(*map(come_back, range(tables)))
        timeouts = crowd.tally.counts["timeouts"] + (await crowd.play(seconds, PACE_SECONDS)).counts["timeouts"]
        return {"Games resumed at the same turn": len(resumed), "Last resumed, s": max(resumed), "Timeouts": timeouts}
