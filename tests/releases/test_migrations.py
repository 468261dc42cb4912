"""Every row and column that a release stored is still there after migrating, on SQLite and on PostgreSQL."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.server import manage
from tests.support.services import Postgres

RELEASES = sorted(Path(__file__).parent.glob("*/leagues.sqlite3"))
BOOKKEEPING = ("sqlite_sequence", "django_migrations", "spades_backup")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


def query(path, sql):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
        file.row_factory = sqlite3.Row
        return [dict(row) for row in file.execute(sql)]


def tables(path):
    names = [row["name"] for row in query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: query(path, f'SELECT * FROM "{name}"') for name in names if name not in BOOKKEEPING}


def comparable(value):
    """PostgreSQL keeps JSON in an order and spacing of its own."""
    with suppress(ValueError):
        if isinstance(value, str) and value.startswith(("{", "[")):
            return json.dumps(json.loads(value), sort_keys=True)
    return value


def run(folder, *command, **variables):
    done = manage(folder, *command, **variables)
    assert done.returncode == 0, done.stderr


def in_place_on_sqlite(release, folder, postgres):
    shutil.copyfile(release, folder / "spades.sqlite3")
    with closing(sqlite3.connect(folder / "spades.sqlite3")) as file:
        file.execute("DROP TABLE spades_backup")
    run(folder, "migrate")
    return {}


def restored_on_sqlite(release, folder, postgres):
    run(folder, "restore", release)
    return {}


def in_place_on_postgresql(release, folder, postgres):
    """Build the release's own tables, put its rows in them, and only then migrate."""
    database = {"DATABASE_URL": postgres().new_database()}
    latest = {row["app"]: row["name"] for row in query(release, "SELECT app, name FROM django_migrations ORDER BY id")}
    imports = "from django.db import connection; from django.db.migrations.executor import MigrationExecutor; "
    migrate = f"MigrationExecutor(connection).migrate({list(latest.items())})"
    run(folder, "shell", "-c", imports + migrate, **database)
    with psycopg.connect(database["DATABASE_URL"], options="-c timezone=UTC") as session:
        for table, rows in tables(release).items():
            for row in rows:
                columns, slots = ", ".join(f'"{name}"' for name in row), ", ".join(["%s"] * len(row))
                values = [None if value is None else str(value) for value in row.values()]
                session.execute(f'INSERT INTO "{table}" ({columns}) VALUES ({slots})', values)
        for row in query(release, "SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            session.execute("SELECT setval(pg_get_serial_sequence(%(name)s, 'id'), %(seq)s)", row)
    run(folder, "migrate", **database)
    return database


def restored_on_postgresql(release, folder, postgres):
    run(folder, "restore", release, **(database := {"DATABASE_URL": postgres().new_database()}))
    return database


@pytest.mark.parametrize(
    "upgrade", [in_place_on_sqlite, restored_on_sqlite, in_place_on_postgresql, restored_on_postgresql]
)
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_a_releases_database_is_carried_forward_whole(release, upgrade, tmp_path, request):
    database = upgrade(release, tmp_path, lambda: request.getfixturevalue("postgres"))
    run(tmp_path, "backup", after := tmp_path / "after.sqlite3", **database)

    upgraded = tables(after)
    for table, rows in tables(release).items():
        kept = {tuple(comparable(row[column]) for column in rows[0]) for row in upgraded[table]} if rows else set()
        assert [row for row in rows if tuple(map(comparable, row.values())) not in kept] == [], table

    assert [row["name"] for row in upgraded["leagues_season"] if row["is_trial"]] == ["Trial season"]
    assert [row["rulings"] for row in upgraded["leagues_match"] if row["rulings"]] == [2]
    names = {row["id"]: row["name"] for row in upgraded["leagues_member"]}
    (match,) = (row for row in upgraded["leagues_match"] if row["best_of"] == 3)
    assert max(match["home_games"], match["away_games"]) == 2
    games = {row["number"]: row for row in upgraded["leagues_matchgame"] if row["match_id"] == match["id"]}
    seated = [{names[games[number][f"{seat}_id"]] for seat in ("north", "south", "east", "west")} for number in (1, 2)]
    assert seated == [{"ann", "bob", "cy", "di"}, {"sub", "bob", "cy", "di"}]
