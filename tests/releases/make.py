"""Makes this release's database: `python -m tests.releases.make`. Never make a released one again."""

import json
import os
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.remote import Person, league_table
from tests.support.server import ROOT, Server, manage

SECRET_KEY = "only for the tests of releases"


def make(path):
    with TemporaryDirectory() as folder, Server(folder, SECRET_KEY=SECRET_KEY) as site:
        people = [Person(site.url).sign_up() for _ in range(4)]
        over, table = league_table(people, hands=1)
        with table:
            table.finish()
        paths = [f"seasons/{over['season']}/{part}" for part in ("", "standings/", "matches/", "teams/")]
        paths.append(f"games/{table.id}/record/")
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
    make(Path(__file__).resolve().parent / f"{version}.sqlite3")
