"""How fast `serve` answers for a finished 64-team round robin's standings, beside a DRF view that makes one query.

Both are routes of the same server, asked anonymously over loopback, in turns. It exits 1 below half the view's rate.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

TEAMS = 64
LEAST_RATIO = 0.5
BASELINE = "A DRF view that makes one query"
ROUTES = {
    BASELINE: "/api/v1/one-query/",
    "A season's standings": "/api/v1/seasons/1/standings/",
    "The same as CSV": "/api/v1/seasons/1/standings/?format=csv",
    "A league's standings": "/api/v1/leagues/bench/standings/",
}


def serve() -> None:
    """The child process: the site, with a played season and one more route."""
    import django

    django.setup()
    from django.core.management import call_command
    from django.urls import path
    from rest_framework.decorators import api_view
    from rest_framework.response import Response

    from leagues.models import Season
    from spades_site.api.urls import urlpatterns

    @api_view()
    def one_query(request: object) -> Response:
        return Response({"name": Season.objects.get(pk=1).name})

    urlpatterns.append(path("one-query/", one_query))
    call_command("migrate", verbosity=0)
    play_season()
    call_command("serve", port=0)


def play_season() -> None:
    from django.contrib.auth import get_user_model
    from django.db import transaction

    from leagues import actions
    from leagues.spreadsheets.entries import Entry

    chance, organiser = random.Random(TEAMS), get_user_model().objects.create_user("organiser")
    league = actions.create_league(organiser, "Bench")
    season = actions.create_season(organiser, league, name="Bench", first_round="2099-01-06T20:00")
    entries = [Entry(n, f"Team {n}", [f"North {n}", f"South {n}"], ["", ""]) for n in range(TEAMS)]
    actions.import_teams(organiser, season, entries)
    actions.start_season(organiser, season)
    with transaction.atomic():
        for match in season.matches.in_full():
            points = chance.sample([chance.randint(500, 580), chance.randint(0, 490)], 2)
            actions.record_result(organiser, match, [actions.GameScore(*points)])


def fetch(port: int, path: str, count: int = 1) -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    for _ in range(count):
        connection.request("GET", path)
        answer = connection.getresponse()
        body = answer.read()
        if answer.status != 200:
            sys.exit(f"{path} answered {answer.status}.")
    connection.close()
    return body


def rate(port: int, path: str, clients: int, each: int) -> float:
    with ThreadPoolExecutor(clients) as pool:
        start = time.perf_counter()
        list(pool.map(lambda _: fetch(port, path, each), range(clients)))
        return clients * each / (time.perf_counter() - start)


def measure(port: int, options: argparse.Namespace) -> list[str]:
    """Prints the table, and gives the routes that miss the bar."""
    start = time.perf_counter()
    rows = json.loads(fetch(port, ROUTES["A season's standings"]))["rows"]
    first = time.perf_counter() - start
    if [row["played"] for row in rows] != [TEAMS - 1] * TEAMS:
        sys.exit("The standings are not those of a finished season.")
    turns = [
        {name: rate(port, path, options.clients, options.requests) for name, path in ROUTES.items()}
        for _ in range(options.turns)
    ]
    ratios = {name: statistics.median(turn[name] / turn[BASELINE] for turn in turns) for name in ROUTES}
    print("| Route | Requests a second | Ratio |\n|---|---|---|")
    for name, ratio in ratios.items():
        print(f"| {name} | {statistics.median(turn[name] for turn in turns):.0f} | {ratio:.2f} |")
    print(f"\nThe first request, with nothing cached: {first * 1000:.0f} ms")
    return [name for name, ratio in ratios.items() if ratio < LEAST_RATIO]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=4)
    parser.add_argument("--requests", type=int, default=25, help="by each client in a turn")
    parser.add_argument("--turns", type=int, default=11)
    options = parser.parse_args()
    with TemporaryDirectory() as data_dir:
        variables = dict.fromkeys(("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SPADES_BASE_URL"), "") | {
            "DJANGO_SETTINGS_MODULE": "spades_site.settings",
            "SPADES_DATA_DIR": data_dir,
            "SPADES_RATE_LIMITS": "off",
        }
        command = [sys.executable, __file__, "--serve"]
        with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"is at http://[^:]+:(\d+)", server.stdout.readline())
                missed = measure(int(address[1]), options) if address else ["the server did not start"]
            finally:
                server.terminate()
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
