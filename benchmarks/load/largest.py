"""The largest things that one organizer can ask for, each timed beside tables in play."""

import asyncio
from collections.abc import Awaitable
from time import perf_counter
from typing import Any

import httpx

from .players import Crowd
from .servers import Site

TEAMS = 512
PACE_SECONDS = 2


def sheet_of(teams: int) -> str:
    rows = (f"Team {n},North {n},north{n}@example.com,South {n},south{n}@example.com\n" for n in range(teams))
    return "Team,Player 1,Email 1,Player 2,Email 2\n" + "".join(rows)


class Organizer:
    def __init__(self, site: Site, crowd: Crowd) -> None:
        self.site, self.crowd = site, crowd
        self.figures: dict[str, float] = {}

    async def ask(self, method: str, path: str, **options: Any) -> httpx.Response:
        answer = await self.site.http.request(method, f"/api/v1/{path}", headers=self.site.headers(0, 0), **options)
        assert answer.is_success, f"{method} {path}: {answer.status_code} {answer.text[:300]}"
        return answer

    async def timed(self, name: str, work: Awaitable[Any]) -> Any:
        """Notes how long it takes, and the slowest move that was under way meanwhile."""
        latencies = self.crowd.tally.latencies
        began, first = perf_counter(), len(latencies)
        result = await work
        self.figures[f"{name}, s"] = perf_counter() - began
        await asyncio.sleep(0.5)
        self.figures[f"{name}: worst move, ms"] = 1000 * max(latencies[first:])
        return result

    async def season(self, name: str, teams: int = TEAMS, **settings: Any) -> tuple[str, str]:
        """The addresses of a new league and of its season, which has started."""
        league = f"leagues/{(await self.ask('POST', 'leagues/', json={'name': name})).json()['slug']}/"
        settings |= {"name": "Spring", "first_round": "2099-01-06T20:00"}
        season = f"seasons/{(await self.ask('POST', f'{league}seasons/', json=settings)).json()['id']}/"
        sheet = {"file": ("teams.csv", sheet_of(teams))}
        await self.timed(f"{name}, import", self.ask("POST", f"{season}teams/import/", files=sheet))
        started = await self.timed(f"{name}, start", self.ask("POST", f"{season}start/", json={}))
        assert started.json()["status"] == "running"
        return league, season

    async def do_everything(self) -> None:
        await self.timed("Nothing", asyncio.sleep(3))
        league, season = await self.season("Round robin", divisions=8, legs=2)
        for file in ("export/schedule.xlsx", "export/schedule.csv", "calendar.ics"):
            await self.timed(file, self.ask("GET", f"{season}{file}"))
        await self.timed("Rename", self.ask("PATCH", league, json={"name": "Renamed"}))
        await self.timed("Grace period", self.ask("PATCH", season, json={"grace_minutes": 20}))
        later = {"starts_at": "2099-01-07T20:00"}
        await self.timed("Move a round", self.ask("POST", f"{season}rounds/1/move/", json=later))
        team = (await self.ask("GET", f"{season}teams/")).json()["results"][0]["id"]
        await self.timed("Withdraw", self.ask("POST", f"teams/{team}/withdraw/", json={}))
        await self.timed("Reinstate", self.ask("POST", f"teams/{team}/reinstate/", json={}))
        await self.timed("Cancel a night", self.ask("POST", f"{season}nights/cancel/", json={"date": "2099-01-13"}))
        await self.timed("Announce", self.ask("POST", f"{league}announcements/", json={"text": "No play next week."}))
        await self.timed("Round robin, delete", self.ask("DELETE", league))
        for name, format_ in (("Swiss", "swiss"), ("Double elimination", "double_knockout")):
            await self.season(name, format=format_)
        _, season = await self.season("Few tables", TEAMS - 1, divisions=8, legs=2, tables=100)
        late = {"players": [{"name": "Late North"}, {"name": "Late South"}]}
        await self.timed("Late team", self.ask("POST", f"{season}teams/", json=late))
        await self.timed("Reopen", self.ask("POST", f"{season}reopen/", json={}))


async def beside_tables(site: Site, crowd: Crowd, seconds: float) -> dict[str, float]:
    organizer = Organizer(site, crowd)
    playing = asyncio.create_task(crowd.play(seconds, PACE_SECONDS))
    await asyncio.sleep(2 * PACE_SECONDS)
    await organizer.do_everything()
    assert not playing.done(), "The tables stopped before the organizer did."
    playing.cancel()
    return organizer.figures
