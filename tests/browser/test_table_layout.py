"""Where things lie on a phone: the rows of my hand, and room for everything on the smallest screen."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from games import actions
from tests.browser.table_scenes import casual_game, deal, play_until, sit, south_to_play, with_bids
from tests.browser.tools import PHONE, assert_accessible, screenshot
from tests.leagues.scenes import user

SMALLEST = {"width": 320, "height": 568}
BY_TOUCH = {"is_mobile": True, "touch": True}

# Each card's row, by its foot. A card that is legal or picked up rises by much less than a row.
ROWS = """cards => Object.fromEntries(cards.map((card) => {
  const [box, hand] = [card.getBoundingClientRect(), card.parentElement.getBoundingClientRect()];
  return [card.value, hand.bottom - box.bottom > box.width / 3 ? "back" : "front"];
}))"""

# Whatever leaves the screen or lies on something else. A plate's fan and badges belong to it.
OVERLAPS = """() => {
  const parts = `.bar h1, .tool, .side > div, .banner, .seat, .seat-dealer, .seat-clock, .seat-standing,
    .seat-fan .card, .seat-pile .card, .played, #last-trick, #facts li, .dock, #prompt, .prompt-row .button, .held`;
  const owner = (node) => node.closest(".seat-pile, .seat, #trick, #hand") ?? node;
  const name = (node) => `${node.id || node.getAttribute("class")} of ${node.parentElement.closest("[id]")?.id}`;
  const boxes = [...document.querySelectorAll(parts)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .map((node) => [node, node.getBoundingClientRect()]);
  const found = new Set();
  for (const [place, [node, a]] of boxes.entries()) {
    const margin = Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom);
    if (margin < -1) found.add(`${name(node)} is cut off`);
    for (const [other, b] of boxes.slice(place + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (owner(node) !== owner(other) && Math.min(across, down) > 1) found.add(`${name(node)} / ${name(other)}`);
    }
  }
  return [...found];
}"""


def overlaps(table):
    # The table lays itself out again in the frame after a change of size.
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return table.page.evaluate(OVERLAPS)


def rows(table):
    return table.page.locator("#hand button").evaluate_all(ROWS)


def long_named_game(ann):
    others = {seat: user(f"{seat}ilhelmina_Featherstonehaugh") for seat in "NEW"}
    return deal(casual_game(ann, {"time_limit_minutes": 60}, turn_seconds=600, **others), "S")


@pytest.mark.parametrize(
    "held",
    [
        "AS KS 4S AH 9H 3H 2H KC 8C 4C 2C QD 7D",
        "AS AH KH QH JH TH 9H 8H 7H 6H 5H KC QD",
        "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
    ],
    ids=["even", "ten hearts", "one suit"],
)
def test_a_suit_keeps_to_one_row_and_every_index_shows(browse, ann, held):
    table = sit(browse, ann, deal(casual_game(ann), S=held), viewport=SMALLEST, **BY_TOUCH)
    table.play_until("bid")

    runs = [suit for (suit, _), _ in groupby((card[1], row) for card, row in rows(table).items())]
    assert sorted(runs) == sorted({card[1] for card in held.split()})
    covered = """ranks => ranks.filter((rank) => {
      const { right, top, height } = rank.getBoundingClientRect();
      return !rank.closest("button").contains(document.elementFromPoint(right - 2, top + height / 2));
    }).map((rank) => rank.textContent)"""
    assert table.page.locator("#hand .card-rank").evaluate_all(covered) == []
    assert overlaps(table) == []


def test_no_card_changes_rows_during_a_hand_even_after_a_reload(browse, ann):
    game = deal(casual_game(ann), S="AS KS 4S AH 9H 3H KC 8C 2C QD 7D 5D 3D")
    table = sit(browse, ann, game, viewport=PHONE, **BY_TOUCH)
    table.play_until("bid")
    dealt = rows(table)
    assert set(dealt.values()) == {"back", "front"}
    table.bid()

    while table.wait_to_be_asked() == "play":
        assert rows(table).items() <= dealt.items()
        if len(table.hand) == 7:
            table.open(game.get_absolute_url())
            assert rows(table).items() <= dealt.items()
        table.play()


@pytest.mark.parametrize("large_cards", [False, True], ids=["usual cards", "large cards"])
def test_nothing_overlaps_on_the_smallest_phone(browse, ann, large_cards):
    actions.save_preferences(ann, large_cards=large_cards)
    game = with_bids(long_named_game(ann), W=3, N="nil", E=4)
    table = sit(browse, ann, game, viewport=SMALLEST, **BY_TOUCH)
    table.play_until("bid")
    screenshot(table.page, f"smallest-bidding-{large_cards}")
    assert overlaps(table) == []
    expect(table.page.locator("#place-bid")).to_be_in_viewport(ratio=1)

    table.open(play_until(long_named_game(ann), south_to_play(5, on_table=[3])).get_absolute_url())
    screenshot(table.page, f"smallest-playing-{large_cards}")
    assert overlaps(table) == []


def test_nothing_overlaps_in_the_waiting_room_on_the_smallest_phone(browse, ann):
    partner = user("Wilhelmina_Featherstonehaugh")
    games = casual_game(ann, N=partner, E=None, W=None), casual_game(ann, N=None, E=partner)
    for visitor in (ann, partner, None):
        table = sit(browse, visitor, games[0], viewport=SMALLEST, **BY_TOUCH)
        for number, game in enumerate(games):
            table.open(game.get_absolute_url())
            screenshot(table.page, f"smallest-waiting-{visitor}-{number}")
            assert overlaps(table) == []


@pytest.mark.parametrize("viewport", [SMALLEST, PHONE, {"width": 667, "height": 375}], ids=["320", "390", "sideways"])
def test_chat_leaves_the_trick_in_view(browse, ann, viewport):
    game = play_until(long_named_game(ann), south_to_play(9, on_table=[3]))
    table = sit(browse, ann, game, viewport=viewport, **BY_TOUCH)

    table.button("Chat").tap()

    expect(table.page.locator("#trick .played:visible")).to_have_count(3)
    chat, felt = table.page.get_by_role("dialog").bounding_box(), table.page.locator("#felt").bounding_box()
    assert felt["y"] + felt["height"] <= chat["y"] or felt["x"] >= chat["x"] + chat["width"]
    expect(table.page.get_by_label("Message")).to_be_in_viewport(ratio=1)
    screenshot(table.page, f"chat-{viewport['width']}")
    assert overlaps(table) == []
    assert_accessible(table.page)


def test_the_coachs_line_covers_no_bid_on_the_smallest_phone(browse, ann):
    game = with_bids(deal(casual_game(ann), "S"), W=3, N="nil", E=4)
    table = sit(browse, ann, game, viewport=SMALLEST, **BY_TOUCH)
    table.play_until("bid")
    table.button("Hint").tap()
    expect(table.page.locator("#why")).to_be_visible()
    screenshot(table.page, "smallest-hint")
    line, felt = (table.page.locator(part).bounding_box() for part in ("#why", "#felt"))
    assert 0 <= line["y"] < line["y"] + line["height"] <= felt["y"]


def test_a_long_score_keeps_clear_of_the_tricks_on_the_smallest_phone(browse, ann):
    game = with_bids(deal(casual_game(ann), "S"), W=3, N=6, E=4, S=6)
    table = sit(browse, ann, play_until(game, south_to_play(13)), viewport=SMALLEST, **BY_TOUCH)
    spill = """side => {
      const [points, tricks] = side.querySelectorAll("dd");
      [points.textContent, tricks.textContent] = ["−379", "10/12"];
      return points.scrollWidth - points.clientWidth;
    }"""
    assert table.page.locator("#scores .side").first.evaluate(spill) == 0
    screenshot(table.page, "smallest-score")
