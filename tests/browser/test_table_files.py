"""What the table asks the network for."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.browser.table_scenes import casual_game, deal
from tests.browser.tools import screenshot
from tests.leagues.scenes import Scene, user
from tests.support.server import wait_until

FILES = """() => performance.getEntriesByType("resource").filter((file) => file.name.includes("/static/"))
  .map((file) => ({ name: file.name, sent: file.transferSize, size: file.encodedBodySize }))"""
AHEAD = """() => [...document.getElementById("table-files").content.children]
  .map((file) => new URL(file.getAttribute("href") ?? file.getAttribute("src"), location))
  .every((url) => performance.getEntriesByName(url).length)"""


def files_of(page):
    TablePage(page).wait_until_connected()
    page.wait_for_load_state("networkidle")
    return page.evaluate(FILES)


def fetched(page):
    # The browser asks for the tab's icon by rules of its own.
    return [file["name"] for file in files_of(page) if file["sent"] and "/site/icon." not in file["name"]]


def test_the_tables_files_are_hashed_and_within_100_kb_and_a_second_visit_fetches_none(browse, ann):
    page, path = browse(ann), deal(casual_game(ann)).get_absolute_url()
    page.goto(path)
    sizes = {file["name"]: file["size"] for file in files_of(page)}
    screenshot(page, "table-from-hashed-files")
    assert [name for name in sizes if not re.search(r"\.[0-9a-f]{12}\.\w+(#.*)?$", name)] == []
    assert 30_000 < sum(size for name, size in sizes.items() if name.endswith((".js", ".css"))) <= 100_000
    assert page.locator("#hand .card-face").first.evaluate("face => face.getBBox().width") > 0

    page.goto("/learn/")
    page.goto(path)
    assert fetched(page) == []


@pytest.mark.parametrize("start", ["home", "match"])
def test_a_page_that_leads_to_the_table_fetches_all_its_files_ahead(browse, start):
    match = Scene("AB").match("A", "B")
    page = browse(user("a1"))
    page.goto("/" if start == "home" else match.get_absolute_url())
    wait_until(lambda: page.evaluate(AHEAD), what="the table's files")
    page.get_by_role("button", name="Play now" if start == "home" else "Go to the table").click()
    assert fetched(page) == []


def test_the_socket_opens_before_the_other_files_come_and_the_table_misses_nothing(browse, ann):
    page, held, sockets, frames = browse(ann), [], [], []
    page.route(re.compile(r"/static/(?!games/table/first-socket)"), lambda route: held.append(route))
    page.on(
        "websocket", lambda socket: (sockets.append(socket), socket.on("framereceived", lambda f: frames.append(f)))
    )
    page.goto(deal(casual_game(ann)).get_absolute_url(), wait_until="commit")
    wait_until(lambda: page.wait_for_timeout(10) or frames, what="the first frame")

    page.unroute_all()
    expect(page.locator("#hand button")).to_have_count(13)
    assert len(sockets) == 1


def test_the_table_needs_no_preloading(browse, ann):
    """As in Safari 15.4, which has neither modulepreload nor prefetch."""

    def without_hints(route):
        page_text = re.sub(r'<link rel="(modulepreload|prefetch)"[^>]*>', "", (answer := route.fetch()).text())
        route.fulfill(response=answer, body=page_text)

    page, path = browse(ann, secure=True), deal(casual_game(ann)).get_absolute_url()
    page.context.grant_permissions(["local-network-access"])
    page.route(f"**{path}", without_hints)
    assert len(TablePage(page).open(path).hand) == 13


def test_a_browser_shows_the_sites_own_refusal_of_a_large_upload(browse, tmp_path):
    scene, file = Scene("", start=False), tmp_path / "teams.csv"
    file.write_bytes(bytes(50 * 2**20))
    page = browse(scene.organiser)
    page.goto(f"{scene.season.get_absolute_url()}teams/import/")
    page.get_by_label("Spreadsheet").set_input_files(file)
    page.locator("form:has([type=file]) [type=submit]").first.click()
    expect(page.get_by_text("A request or an upload can be at most 1 MiB.")).to_be_visible()
