"""How soon a table opens at 1.6 Mbit/s and 150 ms, and what it fetches, beside another checkout in the same run.

Each visit starts with an empty cache, loads the home or the match page, and presses its button for the table. Times
run from the press. It exits 1 if a bar is missed. Run it as `python -m benchmarks.table_page OTHER_CHECKOUT`.
"""

import argparse
import json
import shutil
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.checkout import ROOT, serving
from tests.browser.tools import DISABLED_FEATURES
from tests.support.remote import Person, schedule_match

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
BUTTONS = {"home": "Play now", "match": "Go to the table"}
READING_SECONDS = (0, 3)
MOST_RATIO = 0.5
MOST_BYTES = 100_000
# The table's own times count from the start of its navigation, which is the press.
WATCH = """
window.times = {};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("open", () => (times.socket ??= performance.now()));
  }
};
new MutationObserver((changes, observer) => {
  observer.disconnect();
  console.log(JSON.stringify({ ...times, drawn: performance.now() }));
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""
PRESS = "label => [...document.querySelectorAll('button')].find((each) => each.innerText === label).click()"
FILES = """() => performance.getEntriesByType("resource")
  .filter((file) => /\\/static\\/.*\\.(js|css)$/.test(file.name))
  .map((file) => ({ sent: file.transferSize, size: file.encodedBodySize }))"""


class Site:
    def __init__(self, url: str, server: psutil.Process) -> None:
        self.url, self.server = url, server
        people = [Person(url).sign_up() for _ in range(4)]
        self.player = people[0]
        self.paths = {"home": "/", "match": f"/matches/{schedule_match(people, {})['id']}/"}

    def new_page(self, browser: Browser) -> Page:
        context = browser.new_context(base_url=self.url, viewport={"width": 390, "height": 844})
        context.add_cookies([{"name": "sessionid", "value": self.player.session, "url": self.url}])
        context.add_init_script(WATCH)
        return context.new_page()

    def press(self, page: Page, start: str) -> Any:
        """It waits on the console, since a locator would run Playwright's own large script in the loading page."""
        with page.expect_console_message(lambda message: "drawn" in message.text) as drawn:
            page.evaluate(PRESS, BUTTONS[start])
        return json.loads(drawn.value.text)

    def visit(self, browser: Browser, start: str, reading_seconds: int) -> Any:
        page = self.new_page(browser)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        page.goto(self.paths[start])
        page.wait_for_timeout(1000 * reading_seconds)
        times = self.press(page, start)
        game = page.url.split("/")[-2]
        page.context.close()
        if start == "home":
            # Otherwise the home page would grow, and the player would reach the limit of unfinished games.
            self.player.post(f"games/{game}/close/")
            # A game with hints starts the strong bot's process, which on a new data folder compiles for minutes.
            for child in self.server.children():
                child.suspend()
        return times

    def files(self, browser: Browser) -> tuple[int, int, int]:
        """How many scripts and styles the table has, their bytes, and how many a reload fetches again."""
        page = self.new_page(browser)
        page.goto(self.paths["match"])
        self.press(page, "match")
        first = page.evaluate(FILES)
        page.reload()
        page.locator("#table[data-phase]").wait_for()
        again = sum(file["sent"] > 0 for file in page.evaluate(FILES))
        page.context.close()
        return len(first), sum(file["size"] for file in first), again


def measure(browser: Browser, this: Site, other: Site, turns: int) -> list[str]:
    """Prints the tables, and gives the bars that are missed."""
    (count, size, again), theirs = this.files(browser), other.files(browser)
    print("| Checkout | Scripts and styles | Bytes | Fetched on a reload |\n|---|---|---|---|")
    print(f"| This | {count} | {size:,} | {again} |\n| Other | {theirs[0]} | {theirs[1]:,} | {theirs[2]} |\n")
    missed = ["the files' size"] * (size > MOST_BYTES) + ["the second visit"] * (again > 0)
    print("| From | Pressed after | Socket open, ms | Other | Ratio | Table drawn, ms | Other | Ratio |")
    print("|---" * 8 + "|")
    for start in reversed(BUTTONS):
        for seconds in READING_SECONDS:
            visits = [[site.visit(browser, start, seconds) for site in (this, other)] for _ in range(turns)]
            cells = []
            for moment in ("socket", "drawn"):
                ours, others = (statistics.median(pair[side][moment] for pair in visits) for side in (0, 1))
                cells.append(f"{ours:.0f} | {others:.0f} | {ours / others:.2f}")
                if moment == "socket" and ours / others > MOST_RATIO:
                    missed.append(f"the socket, from the {start} page after {seconds} s")
            print(f"| The {start} page | {seconds} s | {' | '.join(cells)} |", flush=True)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout to compare with, such as one of release 0.1.0")
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    with ExitStack() as stack:
        this, other = (Site(*stack.enter_context(serving(each))) for each in (ROOT, options.other.resolve()))
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium") or sys.exit("This needs Chromium on the PATH."),
            args=["--disable-gpu", "--no-proxy-server", f"--disable-features={DISABLED_FEATURES}"],
        )
        missed = measure(browser, this, other, options.turns)
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
