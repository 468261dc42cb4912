"""One score pad on several phones, and on bad Wi-Fi."""

import re

import pytest
from playwright.sync_api import Error, expect

from games.engine import Ruleset
from games.pads import actions as pads
from leagues.match_pads.access import pad_path
from leagues.match_pads.actions import match_pad
from tests.browser.pad_page import check, choose, expect_score, expect_step, key, look_again, press, save, tap
from tests.browser.tools import HOST_NAME, PHONE
from tests.leagues.scenes import Scene

BY_TEAM = {"bidding": "team", "nil_value": None, "blind_nil": "never"}
NAMES = {"N": "Ann", "E": "Cy"}
EVEN = {"bids": {"NS": 6, "EW": 6}, "tricks": {"NS": 6, "EW": 7}}


@pytest.fixture
def phone(browse):
    def opened(path):
        page = browse(viewport=PHONE)
        page.goto(path)
        return page

    return opened


def play(page, bids, books):
    """Tap in a whole hand. Those of the first side that is named are enough of the books."""
    tap(page, "bids", bids)
    save(page, "Save the bids")
    tap(page, "books", {next(iter(bids)): books})
    save(page, "Score the hand")


def lose_replies(route):
    route.fetch(url=route.request.url.replace(HOST_NAME, "127.0.0.1"))
    route.abort()


def test_two_phones_keep_a_match_on_plain_http_with_the_network_cut_and_restored(phone):
    rules = Ruleset.parse({"preset": "cookout", "target": 300})
    scene = Scene("AB", venue="in_person", league={"rules": rules})
    match = scene.match("A", "B")
    home, away = match.home.name, match.away.name
    one, other = phone(pad_path(match)), phone(pad_path(match))
    assert not one.evaluate("isSecureContext")

    tap(one, "books", {home: 1})
    save(one, "Score the hand")
    expect_score(other, "10", "120")
    expect_step(other, "Hand 2: the bids")
    expect(other.get_by_text("Another phone entered hand 1.")).to_be_visible()
    expect(other.get_by_label(f"Blind bid by {away}")).to_be_hidden()

    one.context.set_offline(True)
    for page in (one, other):
        page.get_by_label(f"Blind bid by {home}").check()
        play(page, {home: 6, away: 5}, 7)
    play(one, {home: 6, away: 6}, 6)
    play(other, {home: 6, away: 6}, 8)
    one.get_by_label(f"Blind bid by {home}").check()
    play(one, {home: 9, away: 4}, 9)
    tap(one, "bids", {home: 4})
    expect(one.locator("#pad-waiting")).to_contain_text("3 hands are waiting on this phone. No connection")
    expect_score(one, "10", "120")
    check(one, "pad-waiting")

    one.route("**/pads/**/?*", lambda route: route.abort())
    one.context.set_offline(False)
    one.reload()
    one.unroute("**/pads/**/?*")
    look_again(one)
    expect(one.locator("#pad-trouble h2")).to_have_text("Two phones disagree on hand 3")
    expect(one.locator("#pad-trouble mark")).to_contain_text(["took 8", "took 5", "took 6", "took 7"])
    check(one, "pad-clash")
    choose(one, "Use this phone’s")

    expect(one.locator("#pad-trouble")).to_contain_text("A blind bid is only for a side 100 or more behind")
    choose(one, "Correct hand 4")
    one.get_by_label(f"Blind bid by {home}").click()
    one.route("**/api/**", lose_replies)
    save(one, "Save hand 4")
    expect_score(one, "281", "272")
    one.unroute("**/api/**")
    expect(one.locator("#pad-waiting")).to_be_hidden()

    expect(key(one, "bids", home, 4)).to_be_checked()
    play(one, {home: 4, away: 9}, 5)
    look_again(other)
    press(other, "Send the result")
    look_again(one)
    expect(one.get_by_role("heading", name="The result counts")).to_be_visible()
    assert len(match.pads.get().hands) == 5
    assert list(match.games.values_list("home", "away")) == [(322, 182)]


def test_a_tap_is_answered_though_news_redraws_its_form_while_the_line_is_tried(phone):
    rules = Ruleset.parse(BY_TEAM | {"max_hands": 1})
    match = Scene("AB", venue="in_person", league={"rules": rules}).match("A", "B")
    pads.add_hand(secret := match_pad(match).key, EVEN)
    page, held = phone(pad_path(match)), []
    page.route(page.url, lambda route: held.append(route), times=1)
    with page.expect_request(page.url):
        choose(page, "Send the result")
    pads.correct_hand(secret, 1, EVEN | {"tricks": {"NS": 8, "EW": 5}})
    look_again(page)
    expect_score(page, "62", "−60")
    held[0].continue_()
    expect(page.locator("main")).to_contain_text("Your page showed")
    assert not match.games.exists()


def test_typing_outlives_another_phones_hand_and_a_watcher_follows_the_rules_to_the_end(phone):
    pad = pads.create_pad(Ruleset.parse(BY_TEAM), NAMES)
    pads.record_bids(pad.key, {"NS": 6, "EW": 6})
    scorer, watcher = phone(pad.keeper_url), phone(pad.get_absolute_url())
    tap(scorer, "books", {"Ann": 7})
    pads.add_hand(pad.key, EVEN)
    pads.change_pad(pad.key, rules=Ruleset.parse(BY_TEAM | {"target": 300}))
    look_again(scorer)
    expect(scorer.get_by_text("Another phone entered hand 1.")).to_be_visible()
    expect(key(scorer, "books", "Ann", 7)).to_be_checked()
    check(scorer, "pad-overtaken")

    save(scorer, "Score the hand")
    choose(scorer, "Both were played")
    expect_score(scorer, "121", "121")
    look_again(watcher)
    expect(watcher.locator("#pad-rules")).to_contain_text("The game is to 300 points.")

    pads.delete_pad(pad.key)
    for page in (scorer, watcher):
        look_again(page)
        expect(page.get_by_role("alert")).to_contain_text("This score pad is gone.")
    expect(scorer.locator(".entry")).to_be_hidden()


def test_behind_a_wifi_sign_in_page_a_table_corrects_a_hand_and_plays_on_into_the_next_game(phone):
    rules = Ruleset.parse({"preset": "cookout", "target": 200})
    match = Scene("AB", venue="in_person", best_of=3, league={"rules": rules}).match("A", "B")
    home, away = match.home.name, match.away.name
    pads.add_hand(match_pad(match).key, {"tricks": {"NS": 11, "EW": 2}})
    page = phone(pad_path(match))
    page.route("**/*", lambda route: route.fulfill(body="<h1>Sign in to the Wi-Fi</h1>", content_type="text/html"))
    play(page, {home: 8, away: 6}, 8)
    play(page, {home: 4, away: 4}, 5)
    page.get_by_role("link", name="Edit hand 1").click()
    tap(page, "books", {home: 12, away: 1})
    save(page, "Save hand 1")
    page.get_by_role("link", name="Learn").click()
    expect(page.get_by_role("alert")).to_contain_text("That needs a connection.")

    page.unroute("**/*")
    look_again(page)
    expect(page.locator("#pad-trouble h2")).to_have_text("Hand 3 came after the end")
    expect_score(page, "200", "−50")
    press(page, "Move what is waiting to the next game")
    expect_score(page, "50", "80")


def test_what_is_waiting_outlives_a_reload_with_no_network_and_then_the_pad_itself(phone):
    pad = pads.create_pad(Ruleset.parse(BY_TEAM), NAMES)
    page = phone(pad.keeper_url)
    page.context.set_offline(True)
    play(page, {"Ann": 6, "Cy": 5}, 7)
    expect(page.locator("#pad-waiting")).to_contain_text("No connection")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    with pytest.raises(Error, match="DISCONNECTED"):
        page.reload()
    assert asked == ["beforeunload"]

    pads.delete_pad(pad.key)
    page.context.set_offline(False)
    page = page.context.new_page()
    page.goto(pad.keeper_url)
    expect(page.locator("#pad-waiting .working").first).to_contain_text("Bid 6, took 7")
    expect(page.locator("#pad-waiting .pad-side").first).to_contain_text("Ann")
    check(page, "pad-gone")


def test_a_correction_that_changes_nothing_on_the_pad_does_not_hold_up_the_hands_behind_it(phone):
    pad = pads.create_pad(Ruleset.parse(BY_TEAM), NAMES)
    pads.add_hand(pad.key, EVEN | {"adjust": {"NS": -30}, "note": "Table talk"})
    page = phone(pad.keeper_url)
    page.context.set_offline(True)
    play(page, {"Ann": 6, "Cy": 6}, 7)
    page.get_by_role("link", name="Edit hand 1").click()
    page.locator("[name=note]").fill("Table talk ")
    save(page, "Save hand 1")
    page.context.set_offline(False)
    expect_score(page, "91", "121")


def test_a_correction_page_follows_its_hand_and_keeps_what_was_tapped(phone):
    pad = pads.create_pad(Ruleset.parse(BY_TEAM), NAMES)
    pads.add_hand(pad.key, EVEN)
    page = phone(pad.keeper_url)
    press(page, "Edit hand 1")
    tap(page, "bids", {"Ann": 4})
    pads.correct_hand(pad.key, 1, EVEN | {"renege": "EW"})
    look_again(page)
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"changed hand 1\..*reneged", re.DOTALL))
    expect(key(page, "bids", "Ann", 4)).to_be_checked()
    check(page, "pad-correction")
    pads.remove_hand(pad.key, 1)
    look_again(page)
    expect(page.get_by_role("alert")).to_contain_text("Another phone removed hand 1")
    expect(page.get_by_role("button", name="Save hand 1")).to_be_hidden()
