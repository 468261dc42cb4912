"""Keeps what this release stores and promises: `python -m tests.releases.make`. It never replaces a file."""

import json
import os
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.support.remote import Person, league_table
from tests.support.server import ROOT, Server, manage, wait_until

SECRET_KEY = "only for the tests of releases"


RUN_PROGRAMS = [
    ("shell", "--command", f"from tests.releases.{name} import run; run()") for name in ("program", "club_program")
]


def make_leagues(path):
    with TemporaryDirectory() as folder:
        for command in (["migrate"], *RUN_PROGRAMS, ["backup", path]):
            assert (done := manage(folder, *command, SECRET_KEY=SECRET_KEY)).returncode == 0, done.stderr


def make_surface(path):
    from tests.releases.surface import surface

    path.write_text("{\n" + ",\n".join(json.dumps(dict([fact]))[1:-1] for fact in surface().items()) + "\n}\n")


def make_game_in_play(path):
    with TemporaryDirectory() as folder, Server(folder, SECRET_KEY=SECRET_KEY) as site:
        people = [Person(site.url).sign_up() for _ in range(4)]
        over, table = league_table(people, hands=1)
        with table:
            table.finish()
        paths = [f"seasons/{over['season']}/{part}" for part in ("", "standings/", "matches/", "teams/")]
        paths += [f"games/{table.id}/record/", review := f"games/{table.id}/review/"]
        people[0].post(review)
        wait_until(lambda: people[0].get(review)["status"] == "done", 240, "the review")
        match, table = league_table(people)
        with table:
            table.play_to(80)
            views = [seat.state["view"] | {"turn": {"number": 80}} for seat in table.seats]
        assert manage(folder, "backup", path, SECRET_KEY=SECRET_KEY).returncode == 0
        known = {
            "people": [(person.name, person.token) for person in people],
            "answers": {each: people[0].get(each) for each in paths},
            "live": {"match": match, "game": table.id, "views": views},
        }
        path.with_suffix(".json").write_text(json.dumps(known).replace(site.url, "SITE") + "\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    django.setup()
    (folder := Path(__file__).resolve().parent / version).mkdir(exist_ok=True)
    for file, make in {
        folder.with_name(f"{version}.sqlite3"): make_game_in_play,
        folder / "leagues.sqlite3": make_leagues,
        folder / "surface.json": make_surface,
        folder / "openapi.yaml": lambda path: shutil.copyfile(ROOT / "docs" / "openapi.yaml", path),
    }.items():
        if not file.exists():
            make(file)
