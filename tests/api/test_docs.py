"""What docs/api.md shows, run against a real server."""

import doctest
import os
import subprocess
import sys

import pytest

from tests.support.people import api_for, token_for
from tests.support.server import ROOT


def test_the_examples_give_what_they_show(server, ann, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    names = {"SITE": server.url, "TOKEN": token_for(ann)}
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), False, globs=names, optionflags=flags, encoding="utf-8")
    assert (result.failed, result.attempted > 20) == (0, True)


@pytest.mark.parametrize(
    ("seat", "rules"),
    [(None, {"preset": "quick"}), ({"username": "ann"}, {"deck": "jokers"}), (None, {"preset": "cookout"})],
)
def test_the_example_player_joins_a_game_and_finishes_it(server, ann, bob, seat, rules):
    seats = {"S": seat} | {each: {"bot": "normal"} for each in "NEW"}
    wanted = {"seats": seats, "rules": rules | {"max_hands": 2}, "bot_delay_ms": 0}
    game = api_for(bob).post("/api/v1/games/", wanted).json()["id"]
    run = subprocess.run(
        [sys.executable, ROOT / "examples" / "player.py", f"{server.url}/games/{game}/"],
        env=os.environ | {"SPADES_TOKEN": token_for(ann), "NO_PROXY": "127.0.0.1"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (run.returncode, run.stderr) == (0, "")
    record = api_for().get(f"/api/v1/games/{game}/record/").json()
    assert record["ended_by"] == "score"
    assert run.stdout.startswith(f"Winner: {record['winner']}.")
    assert [hand["covered"] for hand in record["hands"]] == [[]] * len(record["hands"])
