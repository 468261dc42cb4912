"""Installing, waking, and being called back to the table."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect

from games import actions
from tests.browser.table_page import TablePage
from tests.browser.table_scenes import casual_game, deal, play_until, sit, south_to_play
from tests.browser.test_table_company import Line
from tests.browser.tools import HOST_NAME, PHONE, assert_accessible, press, screenshot
from tests.support.push import PushService
from tests.support.server import Server, wait_until

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WAKINGS = {
    "visibility": f"() => {{ ({HIDE})(true); ({HIDE})(false); }}",
    "pageshow": "() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "online": "() => dispatchEvent(new Event('online'))",
}
NOTE_CALLS = """
  window.calls = [];
  navigator.vibrate = () => calls.push("buzz");
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    if (this.frequency.value === 660) calls.push("chime");
    start.call(this, at);
  };
"""
NOTE_LOCKS = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { held: true, release: () => { lock.held = false; lock.onrelease(); } };
    locks.push(lock);
    return lock;
  };
"""
# The browser's own push service is on the internet, so this gives a subscription at the stand-in.
SUBSCRIBE_AT = """(given) => {
  const made = { ...given, unsubscribe: async () => sessionStorage.removeItem("subscribed") };
  PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.subscribed = applicationServerKey.length;
    return made;
  };
}"""
SHOWN = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((each) => each.title)"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def _module_server(django_db_setup, service):
    with Server.on_test_database(host_name=HOST_NAME, SPADES_RATE_LIMITS="off", **service.server_variables) as server:
        yield server


def until(page, condition):
    return wait_until(lambda: page.wait_for_timeout(10) or condition())


def test_the_site_installs_and_stores_only_a_page_that_says_it_is_offline(browse, server, ann):
    page = browse(ann, secure=True, viewport=PHONE)
    page.goto("/accounts/profile/")
    until(page, lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    page.goto("/play/")
    devtools = page.context.new_cdp_session(page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in errors if each["errorId"] != "in-incognito"] == []
    manifest = json.loads(devtools.send("Page.getAppManifest")["data"])
    assert (manifest["display"], {icon["purpose"] for icon in manifest["icons"]}) == ("standalone", {"any", "maskable"})
    touch_icon = {"src": page.get_attribute("[rel=apple-touch-icon]", "href"), "sizes": "180x180"}
    for icon in [*manifest["icons"], touch_icon]:
        assert "{}x{}".format(*struct.unpack(">II", page.request.get(icon["src"]).body()[16:24])) == icon["sizes"]

    stored = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return Promise.all((await cache.matchAll()).map(async (file) => [file.url, await file.text()]));
    }""")
    assert [url for url, _ in stored if not url.endswith("?offline")] == [f"{server.direct_url}/offline/"]
    assert not any(re.search(r"\bann\b", text) for _, text in stored)

    server.stop()
    try:
        page.goto("/accounts/profile/")
        expect(page.get_by_role("heading")).to_have_text("You are offline")
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("status")).to_contain_text("Still no connection")
        expect(page.locator("body")).to_have_css("background-color", "rgb(13, 59, 37)")
        screenshot(page, "offline")
    finally:
        server.start()
    expect(page).to_have_title(re.compile("^Your profile"))


def test_on_plain_http_the_manifest_is_linked_and_nothing_that_needs_https_is_offered(browse, ann):
    offers = re.compile("notif|install|this device", re.IGNORECASE)
    page = sit(browse, ann, casual_game(ann, N=None)).page
    page.get_by_role("button", name="Menu").click()
    for path in ("/accounts/profile/", "/app/", None):
        expect(page.locator("[rel=manifest]")).to_have_count(1)
        expect(page.locator("a, button").filter(has_text=offers, visible=True)).to_have_count(0)
        if path:
            page.goto(path)
    expect(page.get_by_text("need an https address")).to_be_visible()


@pytest.mark.parametrize("waking", WAKINGS)
def test_on_waking_with_a_silently_dead_socket_the_page_is_back_in_play_within_two_seconds(browse, ann, waking):
    """The page's clock is moved by one second only, so the other is left for connecting."""
    game, page = deal(casual_game(ann)), browse(ann)
    line, table = Line(page), TablePage(page)
    table.open(game.get_absolute_url(), still_clock=True)
    line.up = line.down = False
    play_until(game, south_to_play(13))

    page.evaluate(WAKINGS[waking])
    line.browser.send(json.dumps({"type": "chat", "id": 1, "seat": "N", "name": "Nib", "text": "From before"}))
    page.clock.run_for(1000)

    card = page.locator("#hand .legal").first.get_attribute("value")
    table.play(card)
    assert (line.connections, line.cards_sent) == (2, [card])
    expect(page.locator("#link-status")).to_be_empty()


def test_on_waking_a_socket_that_answers_is_kept(browse, ann):
    page = browse(ann)
    line = Line(page)
    page.add_init_script(
        "{ const parse = JSON.parse; JSON.parse = (text) => (window.pong ||= /^.{8,10}pong/.test(text), parse(text)) }"
    )
    TablePage(page).open(deal(casual_game(ann)).get_absolute_url(), still_clock=True)
    for wake in WAKINGS.values():
        page.evaluate(wake)
    until(page, lambda: page.evaluate("window.pong"))
    page.clock.run_for(3000)
    assert (line.connections, page.get_attribute("body", "data-link")) == (1, "open")


def test_the_screen_stays_awake_while_the_table_shows_and_the_game_lasts(browse, ann):
    page, game = browse(ann, secure=True), deal(casual_game(ann))
    page.add_init_script(NOTE_LOCKS)
    TablePage(page).open(game.get_absolute_url())
    steps = [lambda: page.evaluate(HIDE, True), lambda: page.evaluate(HIDE, False), lambda: actions.call_off(ann, game)]
    for step, held in zip(steps, ([False], [False, True], [False, False]), strict=True):
        step()
        until(page, lambda held=held: page.evaluate("locks.map((lock) => lock.held)") == held)


@pytest.mark.parametrize(
    ("company", "chosen", "chimes"),
    [(True, {"large_cards": True}, True), (True, {"sound": False}, False), (False, {}, False)],
    ids=["in company", "turned off", "among bots"],
)
def test_my_turn_chimes_and_buzzes_by_default_only_in_company(browse, ann, bob, company, chosen, chimes):
    actions.save_preferences(ann, **chosen)
    game, page = deal(casual_game(ann, **{"N": bob} if company else {})), browse(ann)
    page.add_init_script(NOTE_CALLS)
    table = TablePage(page).open(game.get_absolute_url())
    table.menu("Preferences")
    box = page.locator("#preferences [name=sound]")
    expect(box).to_be_checked(checked=chimes)
    page.evaluate("calls.length = 0")

    play_until(game, south_to_play(13))
    page.locator("#hand .legal").first.wait_for(state="attached")
    assert page.evaluate("calls") == ["chime", "buzz"] * chimes
    box.click()
    expect(page.locator("#preferences-status")).to_have_text("Saved.")
    expect(box).to_be_checked(checked=not chimes)


def test_a_player_turns_notifications_on_and_is_called_to_a_hidden_table(browse, server, service, ann, bob):
    page, device = browse(ann, secure=True, viewport=PHONE, permissions=["notifications"]), service.device()
    page.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(device.subscription)})")
    page.goto("/")
    press(page, "App and notifications")
    page.get_by_role("button", name="Turn on notifications").click()
    expect(page.get_by_role("status")).to_have_text("Notifications are on for this device.")
    assert page.evaluate("sessionStorage.subscribed") == "65"
    assert_accessible(page)

    game = deal(casual_game(ann, W=bob), dealer="S")
    table, other = TablePage(page).open(game.get_absolute_url()), sit(browse, bob, game)
    page.evaluate(HIDE, True)
    service.may_answer.clear()
    other.bid(3)
    (push,) = until(page, lambda: device.received)
    # The service has yet to answer, and that holds up no move.
    table.bid(3)
    service.may_answer.set()

    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    to = {"origin": server.direct_url, "registrationId": until(page, lambda: workers)[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(push.words)})
    assert until(page, lambda: page.evaluate(SHOWN)) == ["Your turn"]
    page.evaluate(HIDE, False)
    until(page, lambda: not page.evaluate(SHOWN))

    table.menu("Turn off notifications")
    expect(table.button("Turn on notifications")).to_be_visible()
    assert not ann.push_subscriptions.exists()
