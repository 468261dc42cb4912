import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spades_site.backups.copying import all_models
from tests.support.remote import Person, Table, assert_counted_once, league_table
from tests.support.server import Server, manage


def succeeds(*arguments, **variables):
    done = manage(*arguments, **variables)
    assert done.returncode == 0, done.stderr


def refusal(*arguments, **variables):
    done = manage(*arguments, **variables)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def contents(path):
    with closing(sqlite3.connect(path)) as file:
        tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        # JSON is the same whatever the order of its keys.
        rows = {name: sorted(sorted(str(row)) for row in file.execute(f'SELECT * FROM "{name}"')) for name in tables}
    return rows | {"django_migrations": None, "sqlite_sequence": None}


def test_a_backup_made_during_play_moves_the_site_to_postgresql_and_back(postgres, tmp_path):
    first, second, third = (tmp_path / f"{name}.backup" for name in ("first", "second", "third"))
    with Server(tmp_path / "sqlite") as site:
        people = [Person(site.url).sign_up() for _ in range(4)]
        match, table = league_table(people)
        with table:
            table.play_to(10, on_to=40)
            succeeds(site.data_dir, "backup", first)
        assert "already holds data" in refusal(site.data_dir, "restore", first)
    assert first.stat().st_mode & 0o777 == 0o600

    database = {"DATABASE_URL": postgres.new_database()}
    succeeds(tmp_path / "postgresql", "restore", first, **database)
    succeeds(tmp_path / "postgresql", "backup", second, **database)
    assert contents(second) == contents(first)
    with Server(tmp_path / "postgresql", **database) as site, Table(table.id, people, [site.url]) as table:
        Person(site.url).sign_up()
        table.play_to(60, on_to=100)
        succeeds(site.data_dir, "backup", third, **database)

    succeeds(tmp_path / "again", "restore", third)
    with Server(tmp_path / "again") as site:
        for person in people:
            person.url = site.url
        with Table(table.id, people) as table, people[0].browser() as browser:
            table.wait_for_turn(60)
            assert_counted_once(people[0], match, table.finish())
            browser.cookies.set("sessionid", people[0].session)
            assert browser.get("/accounts/profile/").status_code == 200

    notes = tmp_path / "notes.txt"
    notes.write_text("Not a backup")
    assert "is not a backup" in refusal(site.data_dir, "backup", notes)
    assert "is not a Spades League backup" in refusal(tmp_path / "empty", "restore", notes)
    assert "nothing to back up" in refusal(tmp_path / "empty", "backup", tmp_path / "none")


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_backup_with_a_row_that_points_nowhere_is_refused_and_leaves_room_for_a_good_one(
    database, postgres, tmp_path
):
    good = Path(__file__).parent.parent / "releases" / "0.1.0" / "leagues.sqlite3"
    with closing(sqlite3.connect(broken := shutil.copyfile(good, tmp_path / "broken"))) as file, file:
        file.execute("UPDATE games_storedmove SET game_id = 'nowhere' WHERE rowid = 1")
    url = postgres.new_database() if database == "postgresql" else ""
    assert "foreign key" in refusal(tmp_path / "site", "restore", broken, DATABASE_URL=url)
    succeeds(tmp_path / "site", "restore", good, DATABASE_URL=url)
    if url:
        keys = [field for model in all_models() for field in model._meta.local_fields if field.is_relation]
        counted = postgres.run("SELECT FROM pg_constraint WHERE contype = 'f'", database=url.rpartition("/")[2])
        assert counted == [sum(key.db_constraint for key in keys)]


def test_no_field_is_a_duration_which_postgresql_would_misread_from_sqlites_microseconds():
    kinds = {field.get_internal_type() for model in all_models() for field in model._meta.local_fields}
    assert "DurationField" not in kinds
