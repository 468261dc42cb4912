"""Verifying a finished game's deals, in the browser and by the published script."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from games import actions
from games.engine import Seat
from games.models import Game
from games.records import store
from tests.browser.table_page import play_out
from tests.browser.table_scenes import casual_game, sit
from tests.browser.tools import PHONE, assert_accessible
from tests.support.people import api_for
from tests.support.server import ROOT


def verify(table):
    table.button("Verify the deals").click()
    return table.page.locator("#verdict")


def run(script, record, commitment):
    return subprocess.run([sys.executable, script, record, commitment], capture_output=True, text=True, timeout=60)


def test_the_browser_checks_the_deals_against_what_it_kept(browse, ann):
    game = casual_game(ann, {"preset": "jokers", "max_hands": 1})
    table = sit(browse, ann, game, secure=True)
    play_out([table])
    assert_accessible(table.page)

    verdict = verify(table)

    expect(verdict).to_contain_text("The deals check out.")
    expect(verdict.locator(".holds")).to_have_count(4)
    expect(verdict).to_contain_text("The cards that you were shown in")
    expect(table.page.locator("#my-entropy")).to_have_text(store.load(game).seats[Seat.S.number].entropy)
    expect(table.page.locator("#my-entropy")).to_have_text(re.compile("^[0-9a-f]{32}$"))
    assert_accessible(table.page)

    Game.objects.filter(pk=game.pk).update(secret="6" * 64)
    table.page.reload()
    expect(verify(table)).to_contain_text("The deals do not check out.")
    expect(verdict).to_contain_text("The secret does not match the commitment.")
    expect(verdict).to_contain_text("You were shown other cards in hand: 1")


def test_a_browser_that_saw_none_of_the_game_checks_every_hand_and_says_what_it_cannot_show(browse, ann):
    game = casual_game(ann, {"max_hands": 3})
    actions.play_out(game)

    verdict = verify(sit(browse, None, game, secure=True))

    expect(verdict).to_contain_text("3 hands recomputed, and every card is where the record has it.")
    expect(verdict).to_contain_text("This browser kept nothing from the game")


def test_on_plain_http_the_page_says_so_and_offers_a_script_that_works(browse, ann, tmp_path):
    game = casual_game(ann, {"max_hands": 3})
    actions.play_out(game)
    table = sit(browse, ann, game, viewport=PHONE)

    expect(verify(table)).to_contain_text("this page came over plain http")
    for link in ("the ten-line script", "this game’s record"):
        with table.page.expect_download() as download:
            table.page.get_by_role("link", name=link).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    _, script, record, commitment = table.page.locator("#by-script code").text_content().split()

    result = run(tmp_path / script, tmp_path / record, commitment)
    assert result.stdout.startswith("The deals check out. Hands: 3.")


def swap_two_cards(record):
    deal = record["hands"][1]["deal"]
    deal["N"][0], deal["E"][0] = deal["E"][0], deal["N"][0]


@pytest.mark.parametrize(
    ("tamper", "says"),
    [
        (lambda record: None, "The deals check out. Hands: 3."),
        (swap_two_cards, "Hand 2 differs"),
        (lambda record: record["entropy"].update(S="other"), "Hand 1 differs"),
        (lambda record: record.update(secret="6" * 64), "The secret does not match the commitment"),
    ],
    ids=["honest", "cards swapped", "other entropy", "other secret"],
)
def test_the_script_in_the_docs_passes_only_an_honest_record(ann, tmp_path, tamper, says):
    game = casual_game(ann, {"max_hands": 3})
    actions.play_out(game)
    record = api_for(ann).get(f"/api/v1/games/{game.pk}/record/").json()
    tamper(record)
    (tmp_path / "record.json").write_text(json.dumps(record))
    (tmp_path / "verify_deals.py").write_text(script_in_the_docs())

    result = run(tmp_path / "verify_deals.py", tmp_path / "record.json", game.commitment)

    assert says in result.stdout + result.stderr
    assert (result.returncode == 0) == says.startswith("The deals check out")


def script_in_the_docs():
    return re.search(r"```python\n(.*?)```", (ROOT / "docs/fair-deals.md").read_text(), re.DOTALL)[1]


def test_the_docs_print_the_ten_lines_that_the_site_offers():
    offered = (ROOT / "games/static/games/verify-deals.txt").read_text()

    assert script_in_the_docs() == offered
    assert len(offered.splitlines()) == 10
