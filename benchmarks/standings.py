"""How fast `serve` answers for a finished 64-team round robin's standings, beside a DRF view that makes one query.

Both are routes of the same server, asked anonymously over loopback, in turns. It exits 1 below half the view's rate.

With --against, it instead compares the server's CPU for the unchanged standings page with another checkout's, and exits
1 above a third.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from scenes import THIS_CHECKOUT, environment, round_robin

TEAMS = 64
LEAST_RATIO = 0.5
MOST_PAGE_RATIO = 1 / 3
BASELINE = "A DRF view that makes one query"
ROUTES = {
    BASELINE: "/api/v1/one-query/",
    "A season's standings": "/api/v1/seasons/1/standings/",
    "The same as CSV": "/api/v1/seasons/1/standings/?format=csv",
    "A league's standings": "/api/v1/leagues/bench/standings/",
}


class Site(NamedTuple):
    port: int
    process: psutil.Process
    cookie: str
    """A player's, who is signed in."""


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
    sign_in()
    call_command("serve", port=0)


def play_season() -> None:
    from django.contrib.auth import get_user_model

    from leagues import actions

    organiser = get_user_model().objects.create_user("organiser")
    season = round_robin(organiser, actions.create_league(organiser, "Bench"), TEAMS, rounds_left=1)
    for match in season.matches.unplayed().in_full():
        actions.record_result(organiser, match, [actions.GameScore(510, match.pk % 491)])


def sign_in() -> None:
    from django.conf import settings
    from django.contrib.auth import get_user_model
    from django.test import Client

    from leagues.models import Member

    player, client = get_user_model().objects.create_user("player"), Client()
    Member.objects.filter(name="North 0").update(user=player)
    client.force_login(player)
    (settings.DATA_DIR / "cookie").write_text(f"sessionid={client.cookies['sessionid'].value}")


@contextmanager
def running(checkout: Path) -> Iterator[Site]:
    with TemporaryDirectory() as data_dir:
        command, variables = [sys.executable, __file__, "--serve"], environment(checkout, data_dir)
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                if not (address := re.search(r"is at http://[^:]+:(\d+)", server.stdout.readline())):
                    sys.exit("The server did not start.")
                yield Site(int(address[1]), psutil.Process(server.pid), Path(data_dir, "cookie").read_text())
            finally:
                server.terminate()


def fetch(port: int, path: str, count: int = 1, cookie: str = "") -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    for _ in range(count):
        connection.request("GET", path, headers={"Cookie": cookie} if cookie else {})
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


def page_cpu(site: Site, signed_in: bool, count: int) -> float:
    start = sum(site.process.cpu_times()[:2])
    page = fetch(site.port, "/seasons/1/", count, site.cookie * signed_in).decode()
    spent = sum(site.process.cpu_times()[:2]) - start
    if (page.count('href="/teams/'), page.count('class="mine')) != (TEAMS, signed_in):
        sys.exit("The page is not that reader's standings.")
    return spent / count


def compare_pages(other: Site, this: Site, options: argparse.Namespace) -> list[str]:
    """Prints the table, and gives the readers for whom the bar is missed."""
    print("| Server CPU for the standings page | The other checkout | This one | Ratio |\n|---|---|---|---|")
    missed = []
    for reader, signed_in in (("Anonymous", False), ("Signed in", True)):
        turns = [[page_cpu(site, signed_in, options.requests) for site in (other, this)] for _ in range(options.turns)]
        theirs, ours = map(statistics.median, zip(*turns, strict=True))
        print(f"| {reader} | {theirs * 1000:.1f} ms | {ours * 1000:.1f} ms | {ours / theirs:.2f} |")
        missed += [reader] * (ours > MOST_PAGE_RATIO * theirs)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=4)
    parser.add_argument("--requests", type=int, default=25, help="by each client in a turn")
    parser.add_argument("--turns", type=int, default=11)
    parser.add_argument("--against", type=Path, help="a checkout of release 0.1.0")
    options = parser.parse_args()
    with running(THIS_CHECKOUT) as site:
        if options.against:
            with running(options.against.resolve()) as other:
                missed = compare_pages(other, site, options)
        else:
            missed = measure(site.port, options)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
