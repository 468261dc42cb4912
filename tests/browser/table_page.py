"""The live table as a player uses it: every move is a real click, tap or key."""

from time import monotonic

from playwright.sync_api import Page, expect

# Cards overlap, so the corner with the index is the part that always shows.
CORNER = {"x": 14, "y": 22}
STUCK_SECONDS = 60

_ASKED = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].some((node) => node.getClientRects().length);
  const asks = { finished: "#result", close_summary: "#continue", look: "#look, #look-for-both", bid: "#bidding",
                 pass_cards: "#pass", play: ".my-turn #hand .legal" };
  const name = Object.keys(asks).find((name) => shown(asks[name]));
  return name === "play" && document.getElementById("table").dataset.phase !== "playing" ? undefined : name;
}"""
_LISTEN_FOR_PONG = """() => {
  window.pong = new Promise((heard) => firstSocket.socket.addEventListener("message", ({ data }) => {
    if (JSON.parse(data).type === "pong") heard();
  }));
}"""


class TablePage:
    def __init__(self, page: Page, *, touch: bool = False):
        self.page = page
        self.touch = touch
        self.table = page.locator("#table")
        self.prompt = page.locator("#prompt")

    def open(self, url, still_clock=False):
        """With `still_clock`, the page's timers run only by `page.clock.run_for` or `let_pass`."""
        if still_clock:
            self.page.clock.install(time=0)
            self.page.clock.pause_at(3600)
        self.page.goto(url)
        self.wait_until_connected()
        return self

    def wait_until_connected(self):
        self.page.locator("body[data-link=open] #table[data-phase]").wait_for()

    def let_pass(self, seconds):
        """On a still clock. The silence makes the page ping, and more of it before the pong would end the socket."""
        self.page.evaluate(_LISTEN_FOR_PONG)
        self.page.clock.fast_forward(seconds * 1000)
        self.page.evaluate("pong")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, card):
        return self.page.locator(f"#hand button[value='{card}']")

    def seat(self, seat):
        return self.page.locator(f"#seat-{seat}")

    def _values(self, selector):
        return self.page.locator(selector).evaluate_all("nodes => nodes.map((node) => node.value)")

    @property
    def hand(self):
        return self._values("#hand button")

    @property
    def legal_cards(self):
        return self._values("#hand .legal")

    @property
    def legal_bids(self):
        return self._values("#bids input:enabled")

    @property
    def announced(self):
        return self.page.locator("#announcer p").all_text_contents()

    @property
    def asked(self):
        """The name of the method that answers what the table now asks of me, "finished", or None."""
        return self.page.evaluate(_ASKED)

    @property
    def finished(self):
        return self.asked == "finished"

    def wait_to_be_asked(self):
        deadline = monotonic() + STUCK_SECONDS
        while not (asked := self.asked):
            assert monotonic() < deadline, f"Nothing is asked, and the table says: {self.prompt.text_content()}"
            self.page.wait_for_timeout(20)
        return asked

    def wait_to_hear(self, text):
        self.page.locator("#announcer p", has_text=text).first.wait_for(state="attached")

    def press(self, locator, **options):
        (locator.tap if self.touch else locator.click)(**options)

    def menu(self, item):
        self.press(self.button("Menu"))
        self.press(self.button(item))

    def ready(self):
        self.press(self.page.locator("#ready"))
        expect(self.page.locator("#ready")).to_be_hidden()

    def close_summary(self):
        # With a clock running, the summary may close by itself first.
        self.page.locator("#continue").dispatch_event("click")

    def look(self):
        self.press(self.button("See my cards"))
        self.page.locator("#hand button").first.wait_for()

    def bid(self, bid=None):
        """Unless told, a beginner's count of aces, kings and long spades, or the nearest legal bid."""
        if bid is None:
            hand, legal = self.hand, self.legal_bids
            worth = sum(card[0] in "AK" for card in hand) + max(0, sum(card[1] == "S" for card in hand) - 3)
            bid = min(legal, key=lambda bid: 99 if bid == "nil" else abs(int(bid) - worth))
        self.press(self.page.locator(f"#bids input[value='{bid}']"))
        self._take_turn(self.page.locator("#place-bid"))

    def pass_cards(self):
        """Passes the cards on the left of my hand, and returns them."""
        passed = []
        for card in self.hand:
            self.press(self.card(card), position=CORNER)
            passed.append(card)
            if self.button("Pass").is_enabled():
                break
        self._take_turn(self.button("Pass"))
        return passed

    def play(self, card=None):
        card = card or self.legal_cards[0]
        if self.touch:
            self.card(card).tap(position=CORNER)
        self._take_turn(self.card(card), position=CORNER)
        return card

    def _take_turn(self, locator, **options):
        turn = self.table.get_attribute("data-turn")
        self.press(locator, **options)
        self.page.locator(f"#table:not([data-turn='{turn}'])").wait_for()

    def step(self):
        """Answers whatever the table asks of me, and returns whether it asked anything."""
        asked = self.asked
        if asked in (None, "finished"):
            return False
        getattr(self, asked)()
        return True

    def play_until(self, wanted):
        """Plays on, among bots, until `asked` is `wanted`."""
        while (asked := self.wait_to_be_asked()) != wanted:
            assert asked != "finished", f"The game ended before it came to {wanted}."
            getattr(self, asked)()


def play_out(tables, until=None):
    """Plays every table's turns until the game is over for all of them, or `until()` is true."""
    deadline = monotonic() + STUCK_SECONDS
    while not (until() if until else all(table.finished for table in tables)):
        moved = False
        for table in tables:
            if table.step():
                moved, deadline = True, monotonic() + STUCK_SECONDS
                if until and until():
                    return
        if not moved:
            assert monotonic() < deadline, f"The game is stuck: {[table.prompt.text_content() for table in tables]}"
            tables[0].page.wait_for_timeout(20)
