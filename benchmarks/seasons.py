"""A Swiss season at 50 teams and at 500, over the same rounds: what pairing, the standings and the pages cost.

Every player has an account, so pairing includes their notices and mail. Each page is fetched with an empty cache.
Times are this process's CPU, with the two sizes taking turns. It exits 1 if a bar is missed.

With --largest, it instead reads every public page and file of the largest season, with an empty cache and again. Beside
them a thread wakes every millisecond, as a live table would, and notes its longest wait.
"""

import argparse
import asyncio
import gc
import os
import random
import statistics
import sys
import threading
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

import django
from scenes import round_robin

DATA_DIR = TemporaryDirectory()
os.environ |= {
    "DJANGO_SETTINGS_MODULE": "spades_site.settings",
    "SPADES_DATA_DIR": DATA_DIR.name,
    "SPADES_BASE_URL": "http://testserver",
    "SPADES_RATE_LIMITS": "off",
    "DATABASE_URL": "",
    "REDIS_URL": "",
}
django.setup()

from django.contrib.auth import get_user_model  # noqa: E402
from django.core.cache import cache  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402

from leagues import actions  # noqa: E402
from leagues.models import Member, Season  # noqa: E402
from leagues.queries.cache import forget_outputs  # noqa: E402
from leagues.spreadsheets.entries import Entry  # noqa: E402
from spades_site.server.interpreter import tune  # noqa: E402

SIZES = (50, 500)
MOST_RATIO = 12
MOST_PAIRING_SECONDS = 5
PAGES = {
    "Standings, API": "/api/v1/seasons/{}/standings/",
    "Standings page": "/seasons/{}/",
    "Schedule page": "/seasons/{}/schedule/",
}
MOST_WAIT_SECONDS = 0.25
MOST_COLLECTION_SECONDS = 0.1
LARGEST = [
    *(
        f"/seasons/1/export/{table}.{form}"
        for table in ("schedule", "results", "standings")
        for form in ("csv", "xlsx")
    ),
    *(f"/seasons/1/{page}" for page in ("", "schedule/", "rounds/9/", "progress/", "teams/", "projector/")),
    *("/leagues/largest/", "/leagues/largest/players/", "/teams/1/", "/members/2/"),
    *(f"/api/v1/seasons/1/{route}" for route in ("calendar.ics", "standings/", "matches/", "teams/", "rounds/")),
]


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def play(teams: int, rounds: int, chance: random.Random) -> tuple[Season, list[float]]:
    """A finished season, and the time of each action that paired a round: the start, then each round's last result."""
    users = get_user_model().objects
    organiser = users.create_user(f"organizer-{teams}")
    league = actions.create_league(organiser, f"{teams} teams")
    names = [f"player-{teams}-{number}" for number in range(2 * teams)]
    players = users.bulk_create(users.model(username=name, email=f"{name}@example.org") for name in names)
    Member.objects.bulk_create(Member(league=league, user=player, name=player.username) for player in players)
    season = actions.create_season(
        organiser, league, name="Swiss", format="swiss", rounds=rounds, first_round="2099-01-06T20:00"
    )
    entries = [Entry(n, f"Team {n}", names[2 * n : 2 * n + 2], ["", ""]) for n in range(teams)]
    actions.import_teams(organiser, season, entries)
    pairings = [timed(actions.start_season, organiser, season)]
    for _ in range(rounds):
        for match in season.matches.unplayed().in_full():
            points = chance.sample([chance.randint(500, 580), chance.randint(0, 490)], 2)
            last = timed(actions.record_result, organiser, match, [actions.GameScore(*points)])
        pairings.append(last)
    return season, pairings[:-1]


def fetch(client: Client, path: str) -> None:
    cache.clear()
    forget_outputs()
    fetch_again(client, path)


def fetch_again(client: Client, path: str) -> None:
    if (status := client.get(path).status_code) != 200:
        sys.exit(f"{path} answered {status}.")


def queries(client: Client, path: str) -> int:
    with CaptureQueriesContext(connection) as made:
        fetch(client, path)
    return len(made)


class Bystander(threading.Thread):
    """Notes its longest wait for the GIL, and the longest garbage collection."""

    wait = collection = began = 0.0

    def run(self) -> None:
        gc.callbacks.append(self.collecting)
        while True:
            start = time.perf_counter()
            time.sleep(0.001)
            self.wait = max(self.wait, time.perf_counter() - start)

    def collecting(self, phase: str, _: object) -> None:
        if phase == "start":
            self.began = time.perf_counter()
        else:
            self.collection = max(self.collection, time.perf_counter() - self.began)


def read_largest() -> list[str]:
    """Prints the table, and gives the addresses that would hold up a table."""
    organiser = get_user_model().objects.create_user("organizer")
    league = actions.create_league(organiser, "Largest")
    season = round_robin(organiser, league, 512, divisions=8, legs=2, rounds_left=1, venue="in_person")
    client, bystander, missed = Client(headers={"Accept-Encoding": "gzip"}), Bystander(daemon=True), []
    fetch(client, "/")
    tune(asyncio.new_event_loop())
    bystander.start()
    print(f"| {season.matches.count():,} matches | First | Again | Longest wait | Longest collection |")
    print("|---|---|---|---|---|")
    for path in LARGEST:
        bystander.wait = bystander.collection = 0.0
        figures = timed(fetch, client, path), timed(fetch_again, client, path), bystander.wait, bystander.collection
        print(f"| `{path}` | {' | '.join(f'{seconds * 1000:,.0f} ms' for seconds in figures)} |")
        missed += [path] * (bystander.wait > MOST_WAIT_SECONDS or bystander.collection > MOST_COLLECTION_SECONDS)
    return missed


def compare_sizes(options: argparse.Namespace) -> list[str]:
    """Prints the table, and gives the rows that miss their bar."""
    seasons, pairings = zip(*(play(size, options.rounds, random.Random(size)) for size in SIZES), strict=True)

    print(f"| {options.rounds} rounds | 50 teams | 500 teams | Ratio | Queries |\n|---|---|---|---|---|")
    small, large = map(max, pairings)
    print(f"| Pairing, slowest round | {small * 1000:.0f} ms | {large * 1000:.0f} ms | {large / small:.1f} | |")
    missed = ["pairing"] * (large > MOST_PAIRING_SECONDS)
    client = Client()
    for name, page in PAGES.items():
        paths = [page.format(season.pk) for season in seasons]
        few, many = (queries(client, path) for path in paths)
        samples = [[timed(fetch, client, path) for path in paths] for _ in range(options.repeats)]
        small, large = map(statistics.median, zip(*samples, strict=True))
        print(f"| {name} | {small * 1000:.1f} ms | {large * 1000:.1f} ms | {large / small:.1f} | {few} and {many} |")
        missed += [name] * (large > MOST_RATIO * small or few != many)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--repeats", type=int, default=21)
    parser.add_argument("--largest", action="store_true")
    options = parser.parse_args()
    call_command("migrate", verbosity=0)
    missed = read_largest() if options.largest else compare_sizes(options)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
