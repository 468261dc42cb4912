"""The processes under test, on loopback and free ports."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, Self

import httpx
import psutil

ROOT = Path(__file__).resolve().parents[2]
SEATS = "NESW"


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Servers:
    def __init__(self, count: int = 1) -> None:
        self.ports = [_free_port() for _ in range(count)]
        self.processes: list[psutil.Popen] = []
        self.variables = dict(os.environ)

    def command(self, port: int) -> list[str]:
        raise NotImplementedError

    async def new_game(self, table: int) -> str:
        raise NotImplementedError

    def headers(self, table: int, seat: int) -> dict[str, str]:
        return {}

    async def start(self) -> None:
        self.processes = [
            psutil.Popen([sys.executable, *self.command(port)], cwd=ROOT, env=self.variables, stdout=subprocess.DEVNULL)
            for port in self.ports
        ]
        for port, process in zip(self.ports, self.processes, strict=True):
            while not _listens(port):
                if process.poll() is not None:
                    sys.exit("A server did not start.")
                await asyncio.sleep(0.05)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        for process in self.processes:
            process.send_signal(how)
        for process in self.processes:
            process.wait(60)

    def cpu_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.processes))

    def resident_bytes(self) -> int:
        return int(sum(process.memory_info().rss for process in self.processes))

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        self.stop(signal.SIGKILL)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Relay(Servers):
    def __init__(self, frame_bytes: int) -> None:
        super().__init__()
        self.frame_bytes = frame_bytes

    def command(self, port: int) -> list[str]:
        return ["-m", "benchmarks.load.relay", str(port), str(self.frame_bytes)]

    async def new_game(self, table: int) -> str:
        return token_hex(6)


class Site(Servers):
    """`serve` on a new data folder, with four accounts for each table. It takes DATABASE_URL and REDIS_URL as set."""

    def __init__(self, tables: int, count: int = 1, **game: Any) -> None:
        super().__init__(count)
        self.game, self._folder = game, TemporaryDirectory()
        self.variables |= {
            "DJANGO_SETTINGS_MODULE": "spades_site.settings",
            "SPADES_DATA_DIR": self._folder.name,
            "SPADES_BASE_URL": "",
            "SPADES_RATE_LIMITS": "off",
        }
        command = [sys.executable, "-m", "benchmarks.load.seed", str(4 * tables)]
        seeded = json.loads(subprocess.check_output(command, cwd=ROOT, env=self.variables))
        self.page, self.players = seeded["page"], seeded["players"]
        self.http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.ports[0]}", trust_env=False, timeout=60)
        self._one_at_a_time = asyncio.Lock()

    def command(self, port: int) -> list[str]:
        return ["manage.py", "serve", "--port", str(port)]

    def headers(self, table: int, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.players[4 * table + seat][1]}"}

    async def new_game(self, table: int) -> str:
        seats = {seat: {"username": self.players[4 * table + n][0]} for n, seat in enumerate(SEATS)}
        body = {"seats": seats, "turn_seconds": 30} | self.game
        async with self._one_at_a_time:
            answer = await self.http.post("/api/v1/games/", json=body, headers=self.headers(table, 0))
        return str(answer.raise_for_status().json()["id"])

    async def __aexit__(self, *error: object) -> None:
        await self.http.aclose()
        await super().__aexit__(*error)
        self._folder.cleanup()
