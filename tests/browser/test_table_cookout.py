"""Team bids, the blind bid, a first hand that bids itself and the Boston, at the live table."""

import json
import re

from django.urls import reverse
from playwright.sync_api import expect

from games import actions
from games.engine import Seat
from games.records import store
from tests.browser.table_page import TablePage, play_out
from tests.browser.table_scenes import casual_game, deal, play_until, sit
from tests.browser.tools import PHONE, assert_accessible, press, screenshot

COOKOUT = {"preset": "cookout"}
TOP_TRUMPS = "BJ LJ 2D 2S AS KS QS JS TS 9S 8S 7S 6S"

# Two taps in one place, on two things, with no count of taps.
DOUBLE_TAP = """(selectors) => selectors.forEach((selector) =>
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })))"""


def far_behind(ann, bob, rules=COOKOUT):
    """South takes one book of the first hand, which leaves their side 110 behind. South speaks first in the next."""
    return deal(casual_game(ann, rules, N=bob), "N", S="BJ", E=TOP_TRUMPS.replace("BJ", "5S"))


def cards_named(frame):
    """But for the end of the hand before, which comes in the same frame as the deal."""
    events = [event for event in frame.get("events", []) if event["type"] not in ("played", "trick")]
    return re.findall(r'"([2-9TJQKA][SHDC]|[BL]J)"', json.dumps(frame | {"events": events}))


def listen(browse, user, game, frames):
    actions.save_preferences(user, speed="fast")
    page = browse(user, viewport=PHONE)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text))))
    return TablePage(page).open(game.get_absolute_url())


def test_a_game_with_a_blind_six_sends_neither_partner_a_card_before_the_bid(browse, ann, bob):
    game = far_behind(ann, bob, COOKOUT | {"max_hands": 2})
    play_until(game, lambda state: len(state.hand.plays) == 48)
    frames = []
    first, second = tables = [listen(browse, user, game, frames) for user in (ann, bob)]
    expect(first.page.locator("#facts")).to_contain_text("No bids: 10 a book")
    play_out(tables, until=lambda: not first.hand and not second.hand)
    expect(first.page.locator("#summary .total td")).to_have_text(["10", "120"])
    for table in tables:
        table.button(re.compile("^Continue")).click()

    expect(first.page.locator("#blind-bid")).to_contain_text("Down 110. Go blind? Blind 6 wins 120 or loses")
    expect(second.button("Bid blind")).to_be_disabled()
    first.button("Suggest blind").click()
    assert_accessible(first.page)
    first.button("Suggest blind 6").click()
    second.open(game.get_absolute_url())
    expect(second.page.locator("#blind-bid")).to_contain_text("Partner suggests blind 6.")
    second.button("Bid blind").click()
    unseen = [frame for frame in frames if frame["type"] == "state" and frame["view"]["hand_number"] == 2]
    assert {frame["view"]["you"] for frame in unseen} == {"N", "S"}
    assert [card for frame in unseen for card in cards_named(frame)] == []

    second.button("Bid blind 6").click()
    first.wait_to_hear("bob bids blind 6 for the side.")
    assert sorted(first.hand) == sorted(store.load(game).game.hand.deal[Seat.S.number])
    expect(first.page.locator("#scores .side").first).to_contain_text("Blind0/6")
    play_out(tables)
    scored = store.load(game).game.sheet.lines[1].scored[0]
    assert (scored.contract, abs(scored.contract_points)) == (6, 120)
    expect(first.page.locator("#result-items")).to_contain_text("set blind 6 −120" if scored.is_set else "blind 6 +120")

    first.page.set_viewport_size({"width": 320, "height": 568})
    first.page.goto(f"{reverse('review:replay', args=[game.pk])}#2.4")
    expect(first.page.locator("[data-seat=S] .tally")).to_have_text("blind 6?, took 0")
    cut_off = "parts => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"
    assert first.page.locator(".tally, .steering").evaluate_all(cut_off) == []
    screenshot(first.page, "replay-smallest", full_page=False)


def test_one_look_shows_both_partners_their_cards_and_a_suggestion_of_0_is_not_nil(browse, ann, bob):
    game = play_until(far_behind(ann, bob), lambda state: state.hand_number == 2)
    first, second = sit(browse, ann, game), sit(browse, bob, game)
    second.page.evaluate(DOUBLE_TAP, ["#prompt", "#look-for-both"])
    second.menu("Rules of this game")
    expect(second.page.get_by_role("dialog")).to_contain_text("before either partner looks")
    second.page.keyboard.press("Escape")
    assert (first.hand, second.hand) == ([], [])
    second.look()
    first.wait_to_hear("bob looked, so no blind bid.")
    assert first.legal_bids == [str(number) for number in range(14)]

    first.page.keyboard.press("0")
    first.button("Suggest 0").click()
    expect(second.page.locator("#bid-advice")).to_contain_text("Partner says 0.")
    expect(second.seat("S")).to_contain_text("Says 0")
    expect(second.page.locator("#scores .side").first).to_contain_text("Bid–")
    assert second.legal_bids == [str(number) for number in range(4, 14)]


def test_a_boston_in_the_first_hand_wins_the_game_and_the_replay_says_so(browse, ann):
    table = sit(browse, ann, deal(casual_game(ann, COOKOUT), S=TOP_TRUMPS))
    table.button("Claim the last 13 books").click()
    expect(table.page.locator("#result-title")).to_have_text("Boston! You win!")
    expect(table.page.locator("#result-reason")).to_contain_text("Your side took all 13 books")
    kept = table.page.evaluate("Object.values(localStorage).join()")
    assert TOP_TRUMPS in kept, "The deal is kept for the check of the deals, though there was no bidding."

    press(table.page, "Replay")
    expect(table.page.locator("#says")).to_contain_text("This hand bids itself")
    table.page.get_by_role("button", name="Next book").click()
    expect(table.page.locator("#says")).to_contain_text("A Boston wins the game for Nib & ann.")
    expect(table.page.locator("[data-books]")).to_have_text(["took 13", "took 0"])
