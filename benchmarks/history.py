"""What grows with a site's history: ratings after a result, a personal calendar, `games/`, and restoring a backup.

The first three are timed with some history and with ten times as much, as this process's CPU, and may grow no faster
than their output. With --against, another checkout makes a large backup, and each restores it. It exits 1 if a bar is
missed.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from scenes import THIS_CHECKOUT, environment, round_robin

TEAMS = 16
GAMES = 2000
OWN_GAMES = 20
MOVES_A_GAME = 600
NOISE = 1.5
MOST_RESTORE_RATIO = 0.2


def found_league():
    import django

    django.setup()
    from django.contrib.auth import get_user_model
    from django.core.management import call_command

    from leagues import actions

    call_command("migrate", verbosity=0)
    organiser = get_user_model().objects.create_user("organiser")
    return organiser, actions.create_league(organiser, "Bench")


def add_games(player, count: int) -> None:
    """Finished games, with three bots each."""
    import msgspec
    from django.utils import timezone

    from games.engine import Ruleset
    from games.models import Game, Place

    now, rules = timezone.now(), msgspec.to_builtins(Ruleset())
    games = Game.objects.bulk_create(
        Game(rules=rules, creator=player, started_at=now, finished_at=now, ended_by="score", winner="NS")
        for _ in range(count)
    )
    seats = [{"seat": "S", "user": player}, *({"seat": seat, "bot": "normal"} for seat in "NEW")]
    Place.objects.bulk_create(Place(game=game, name="Player", **seat) for game in games for seat in seats)


def median_cpu(work: Callable[[], int], prepare: Callable[[], object]) -> tuple[float, int]:
    """The time, and the size of the output."""
    work()
    times = []
    for _ in range(7):
        prepare()
        start = time.process_time()
        size = work()
        times.append(time.process_time() - start)
    return statistics.median(times), size


def read() -> None:
    """A child process: prints the table of reads."""
    organiser, league = found_league()
    from django.contrib.auth import get_user_model
    from django.test import Client

    from leagues import actions
    from leagues.queries.cache import forget_outputs
    from leagues.queries.players import compute_ratings, ratings

    reader, client = get_user_model().objects.create_user("reader"), Client(SERVER_NAME="localhost")
    client.force_login(reader)
    add_games(reader, OWN_GAMES)
    calendar = actions.subscription_of(reader).calendar_path

    def get(path: str):
        if (answer := client.get(path)).status_code != 200:
            sys.exit(f"{path} answered {answer.status_code}.")
        return answer

    def enter_result() -> None:
        match = league.seasons.first().matches.unplayed().in_full().first()
        actions.record_result(organiser, match, [actions.GameScore(510, 340)])

    def measure(seasons: int) -> dict[str, tuple[float, int]]:
        league.members.filter(name="North 0").update(user=None)
        while league.seasons.count() < seasons:
            round_robin(organiser, league, TEAMS, legs=2, rounds_left=1, venue="in_person")
            add_games(organiser, GAMES)
        league.members.filter(name="North 0").update(user=reader)
        return {
            "Ratings after a result": median_cpu(lambda: len(ratings(league)), enter_result),
            "The personal calendar": median_cpu(lambda: get(calendar).text.count("BEGIN:VEVENT"), forget_outputs),
            "`games/`": median_cpu(lambda: len(get("/api/v1/games/").json()["results"]), forget_outputs),
        }

    small, large = measure(1), measure(10)
    missed = ["ratings that equal a full computation"] * (ratings(league) != compute_ratings(league))
    print("| Read | One season | Ten | Ratio | Rows of output |\n|---|---|---|---|---|")
    for name, (short, few) in small.items():
        long, many = large[name]
        print(f"| {name} | {short * 1000:.1f} ms | {long * 1000:.1f} ms | {long / short:.1f} | {few} and {many} |")
        missed += [name] * (long / short > NOISE * many / few)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}.")


def seed(games: int, backup: str) -> None:
    """A child process: backs up ten seasons, and games with all their moves."""
    organiser, league = found_league()
    from django.core.management import call_command
    from django.db import connection

    for _ in range(10):
        round_robin(organiser, league, TEAMS, legs=2, venue="in_person")
    add_games(organiser, games)
    connection.cursor().execute(
        f"""
        WITH RECURSIVE move(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM move WHERE seq < {MOVES_A_GAME})
        INSERT INTO games_storedmove (game_id, seq, at_ms, data, covered, spent_ms)
        SELECT id, seq, 1800000000000 + seq, '{{"type":"play","seat":"N","card":"AS"}}', 0, 1500
        FROM games_game CROSS JOIN move
        """
    )
    call_command("backup", backup)


def compare_restores(folder: Path, options: argparse.Namespace) -> bool:
    """Prints the table of restores, and says whether the bar is met."""
    from tests.support.services import Postgres

    backup, other = folder / "backup", options.against.resolve()
    seeding = [sys.executable, __file__, "--seed", str(options.games), backup]
    subprocess.run(seeding, env=environment(other, folder / "seed"), check=True, stdout=subprocess.DEVNULL)

    def restore(checkout: Path, database_url: str) -> float:
        with TemporaryDirectory(dir=folder) as data_dir:
            command, start = [sys.executable, checkout / "manage.py", "restore", backup], time.perf_counter()
            variables = environment(checkout, data_dir, database_url)
            subprocess.run(command, env=variables, check=True, stdout=subprocess.DEVNULL)
            return time.perf_counter() - start

    if options.postgresql:
        with Postgres() as postgres:
            theirs, ours = (restore(checkout, postgres.new_database()) for checkout in (other, THIS_CHECKOUT))
    else:
        theirs, ours = (restore(checkout, "") for checkout in (other, THIS_CHECKOUT))
    size = f"{options.games * MOVES_A_GAME:,} moves, {backup.stat().st_size / 1e6:.0f} MB"
    print(f"\n| Restoring {size} | The other checkout | This one | Ratio |\n|---|---|---|---|")
    print(
        f"| {'PostgreSQL' if options.postgresql else 'SQLite'} | {theirs:.1f} s | {ours:.1f} s | {ours / theirs:.2f} |"
    )
    return ours <= MOST_RESTORE_RATIO * theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--postgresql", action="store_true", help="restore to a PostgreSQL of the benchmark's own")
    parser.add_argument("--games", type=int, help="in the backup: 4,000, or 2,500 for PostgreSQL")
    options = parser.parse_args()
    options.games = options.games or (2500 if options.postgresql else 4000)
    with TemporaryDirectory() as folder:
        reading = subprocess.run([sys.executable, __file__, "--read"], env=environment(THIS_CHECKOUT, folder))
        if options.against and not compare_restores(Path(folder), options):
            sys.exit("Missed: restoring.")
    sys.exit(reading.returncode)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--read"]:
            read()
        case ["--seed", games, backup]:
            seed(int(games), backup)
        case _:
            main()
