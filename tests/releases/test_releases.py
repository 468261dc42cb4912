"""What each release stored opens, whole, in this one. The files beside this are never changed."""

import json
import shutil
from pathlib import Path

import pytest

from tests.releases.make import SECRET_KEY
from tests.support.remote import Person, Table, assert_counted_once
from tests.support.server import Server, manage

RELEASES = sorted(Path(__file__).parent.glob("*.sqlite3"))


def as_much_as(known, answer):
    """Later releases may add fields."""
    if isinstance(known, dict) and isinstance(answer, dict):
        return {key: as_much_as(value, answer.get(key)) for key, value in known.items()}
    if isinstance(known, list) and isinstance(answer, list):
        return [as_much_as(*pair) for pair in zip(known, answer, strict=True)]
    return answer


def assert_has_a_record(person):
    record, games = person.get("me/record/"), person.get(f"games/?status=finished&player={person.name}")["results"]
    assert record["games"] - record["entered"] == sum(game["winner"] is not None for game in games) > 0
    assert record["stats"]["hands"] == sum(len(person.get(f"games/{game['id']}/result/")["race"]) for game in games)
    assert record["leagues"][0]["history"][-1]["rating"] == record["leagues"][0]["rating"]


@pytest.mark.parametrize("restored", [False, True], ids=["in place", "as a backup"])
@pytest.mark.parametrize("database", RELEASES, ids=lambda path: path.stem)
def test_a_finished_season_is_all_there_and_a_game_in_mid_hand_plays_on(database, restored, tmp_path):
    if restored:
        assert manage(tmp_path, "restore", database).returncode == 0
    else:
        shutil.copyfile(database, tmp_path / "spades.sqlite3")
    with Server(tmp_path, SECRET_KEY=SECRET_KEY) as site:
        known = json.loads(database.with_suffix(".json").read_text().replace("SITE", site.url))
        people = [Person(site.url, name, token=token) for name, token in known["people"]]
        Person(site.url, people[0].name).sign_in()
        for path, answer in known["answers"].items():
            assert as_much_as(answer, people[0].get(path)) == answer
        assert_has_a_record(people[0])
        live = known["live"]
        with Table(live["game"], people) as table:
            table.wait_for_turn(80)
            assert as_much_as(live["views"], [seat.state["view"] for seat in table.seats]) == live["views"]
            assert_counted_once(people[0], live["match"], table.finish())
    assert "Traceback" not in site.log
