"""Playing at the table: by touch, by keyboard, and under the house rules."""

import re

import pytest
from playwright.sync_api import expect

from games import actions
from games.engine import Look, PlaceBid, Seat
from games.models import StoredMove
from games.records import store
from tests.browser.table_page import CORNER, TablePage, play_out
from tests.browser.table_scenes import casual_game, deal, make_moves, play_until, sit, south_to_play
from tests.browser.tools import DESKTOP, PHONE, assert_accessible

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "touch": True}
ONE_HAND = {"max_hands": 1}
MIXED = "AS KS 4S AH 9H 3H KC 8C 2C QD 7D 5D 3D"
EVERY_SPADE = " ".join(f"{rank}S" for rank in "AKQJT98765432")

# The smallest square, in pixels, of each card's corner that a finger really reaches.
TAPPABLE = """cards => cards.map((card) => {
  const { left, top } = card.getBoundingClientRect();
  const reaches = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
  let side = 8;
  while (reaches(side, side) && reaches(side, 8) && reaches(8, side)) side += 1;
  return side;
})"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"


def line_of(game, number=1):
    return store.load(game).game.sheet.lines[number - 1]


def test_a_whole_game_is_played_by_touch_on_a_small_phone(browse, ann):
    game = deal(casual_game(ann, ONE_HAND), S=MIXED)
    table = sit(browse, ann, game, **SMALL_PHONE)

    while (asked := table.wait_to_be_asked()) != "finished":
        assert not table.page.evaluate(SCROLLS)
        assert all(side >= 36 for side in table.page.locator("#hand button").evaluate_all(TAPPABLE))
        getattr(table, asked)()

    game.refresh_from_db()
    expect(table.page.locator("#result-title")).to_have_text("You win!" if game.winner == "NS" else "Echo & Widget win")
    scores = [str(points).replace("-", "−") for points in (game.ns_points, game.ew_points)]
    expect(table.page.locator("#result .total td")).to_have_text(scores)
    expect(table.page.get_by_role("link", name="Replay")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious_in_bidding_play_and_the_summary(browse, ann, viewport):
    table = sit(browse, ann, deal(casual_game(ann), "N"), viewport=viewport)
    table.play_until("bid")
    assert_accessible(table.page)

    table.open(play_until(deal(casual_game(ann)), south_to_play(2, hand=2)).get_absolute_url())
    assert_accessible(table.page)
    table.play_until("close_summary")
    assert_accessible(table.page)


def test_axe_finds_nothing_serious_in_the_menu_and_its_dialogs(browse, ann):
    table = sit(browse, ann, deal(casual_game(ann)), **SMALL_PHONE)

    table.button("Menu").tap()
    assert_accessible(table.page)
    for item in ("Rules of this game", "Preferences", "How the table works"):
        table.button("Close").tap()
        table.menu(item)
        assert_accessible(table.page)


def test_a_mis_tap_plays_nothing(browse, ann):
    game = play_until(deal(casual_game(ann), S=MIXED), south_to_play(13))
    table, moves = sit(browse, ann, game, **SMALL_PHONE), StoredMove.objects.count()

    for card in ("9H", "3H", "8C"):
        table.card(card).tap(position=CORNER)
        expect(table.page.locator("#hand [aria-pressed=true]")).to_have_attribute("value", card)
    expect(table.prompt).to_have_text("Tap it again to play it")
    table.seat("N").tap()
    expect(table.page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    assert set(table.hand) - set(table.legal_cards) == {"AS", "KS", "4S"}
    table.card("AS").tap(position=CORNER, force=True)

    table.wait_to_hear("Spades cannot be led until one has been played.")
    assert StoredMove.objects.count() == moves


def test_a_whole_game_is_played_by_keyboard_and_heard_by_a_screen_reader(browse, ann):
    game = deal(casual_game(ann, ONE_HAND), S=MIXED)
    table = sit(browse, ann, game)
    keys, focused = table.page.keyboard, table.page.locator(":focus")
    table.play_until("bid")

    while not table.page.locator("#bids :focus").count():
        keys.press("Tab")
    keys.type("4\n")
    table.wait_to_hear("You bid 4.")
    table.play_until("play")
    for key, card in [("d", "QD"), ("ArrowRight", "7D"), ("End", "3D"), ("Home", "AS"), ("ArrowDown", "AH")]:
        keys.press(key)
        expect(focused).to_have_attribute("value", card)
    keys.press("t")
    while table.wait_to_be_asked() == "play":
        card = table.page.locator("#hand .legal:focus").get_attribute("value")
        keys.press("Enter")
        expect(table.card(card)).to_have_count(0)

    expect(focused).to_have_id("result-title")
    heard = table.announced
    assert any(line.startswith("Your cards: ace of spades, king of spades, four of spades, ace of h") for line in heard)
    assert any(line.startswith("On the table: nothing. Us: tricks 0 of") for line in heard)
    assert {"Your turn to bid.", "You bid 4.", "You play the ace of hearts."} <= set(heard)
    patterns = [r"\w+ bids? \w+\.", r"\w+ plays? the \w+ of \w+\.", r"\w+ takes? the trick\.", r"Hand 1 is over: .*"]
    assert [sum(bool(re.fullmatch(pattern, line)) for line in heard) for pattern in patterns] == [4, 52, 13, 1]


def test_a_jokers_game_sorts_its_high_trumps_first_and_plays_to_the_end(browse, ann):
    game = deal(casual_game(ann, {"preset": "jokers"} | ONE_HAND), S="3D AS 2S LJ 2D BJ AH 9H KC 8C QD 7D 5D")
    table = sit(browse, ann, game, reduced_motion="no-preference")

    table.play_until("bid")
    assert table.hand[:6] == ["BJ", "LJ", "2D", "2S", "AS", "AH"]
    assert "nil" not in table.legal_bids
    expect(table.button("two of diamonds, a high trump")).to_be_visible()
    table.bid(5)
    for card in ("BJ", "LJ", "2D"):
        table.play_until("play")
        table.play(card)
    expect(table.seat("S")).to_contain_text("took 3")
    play_out([table])

    expect(table.page.locator("#result-reason")).to_contain_text("at the limit of 1 hand.")


def behind_by(points, user, **rules):
    """South's side is set for that many points in the first hand, and it is South's turn to bid in the second."""
    game = deal(casual_game(user, {"bag_points": 0, "bag_limit": None} | rules), W=EVERY_SPADE)
    bids = zip("SWNE", (points // 10 - 4, 1, 2, 1), strict=True)
    make_moves(game, *(move for seat, bid in bids for move in (Look(Seat(seat)), PlaceBid(Seat(seat), bid))))
    return play_until(game, lambda state: state.hand_number == 2 and state.turn is Seat.S)


def test_the_page_looks_at_the_cards_for_a_side_less_than_100_behind(browse, ann):
    table = sit(browse, ann, behind_by(90, ann))

    assert table.wait_to_be_asked() == "bid"
    assert len(table.hand) == 13


def test_a_reload_before_the_blind_nil_choice_shows_no_cards(browse, ann):
    game, page, received = behind_by(100, ann), browse(ann), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    table = TablePage(page).open(game.get_absolute_url())
    assert table.wait_to_be_asked() == "look"

    page.reload()

    assert table.wait_to_be_asked() == "look"
    expect(page.locator("#hand .held")).to_have_count(13)
    expect(page.locator("[data-card]")).to_have_count(0)
    assert len(received) >= 2
    assert not re.search(r'"[2-9TJQKA][SHDC]"', "".join(received))
    table.look()
    assert sorted(table.hand) == sorted(store.load(game).game.hand.deal[Seat.S.number])
    expect(table.button("Bid blind nil")).to_be_hidden()


def test_blind_nil_is_confirmed_and_then_partners_exchange_cards(browse, ann, bob):
    actions.save_preferences(ann, always_offer_blind_nil=True)
    game = deal(casual_game(ann, {"blind_nil_pass": 2}, N=bob), S=MIXED, N="QS JS")
    blind, partner = sit(browse, ann, game, **SMALL_PHONE), sit(browse, bob, game)

    blind.button("See my cards").hover()
    blind.page.mouse.down(click_count=2)  # The end of a double tap on whatever was there before.
    blind.page.mouse.up(click_count=2)
    blind.press(blind.button("Bid blind nil"))
    expect(blind.page.get_by_role("dialog")).to_contain_text("wins or loses 400 points")
    blind.press(blind.button("No"))
    assert (blind.asked, blind.hand) == ("look", [])
    assert_accessible(blind.page)
    blind.press(blind.button("Bid blind nil"))
    blind.press(blind.button("Yes, bid blind nil"))
    partner.play_until("bid")
    expect(partner.page.locator("#bid-advice")).to_have_text("ann bid blind nil.")
    partner.bid()

    expect(blind.prompt).to_have_text("Pick 2 cards for bob")
    assert_accessible(blind.page)
    assert blind.pass_cards() == ["AS", "KS"]
    partner.wait_to_hear("You were passed the ace of spades and king of spades.")
    assert len(partner.hand) == 15
    for card in ("QS", "JS"):
        partner.card(card).click(position=CORNER)
    partner.button("Pass").click()
    expect(blind.page.locator("#hand .received")).to_have_count(2)
    assert blind.hand == ["QS", "JS", *MIXED.split()[2:]]


@pytest.mark.parametrize(
    ("preset", "bids", "advice"),
    [("mirror", ["3"], "The rules leave you one bid."), ("whiz", ["nil", "3"], "Bid your spades, or nil.")],
)
def test_forced_bids_are_the_only_ones_offered(browse, ann, preset, bids, advice):
    table = sit(browse, ann, deal(casual_game(ann, {"preset": preset}), S=MIXED))

    table.play_until("bid")
    assert table.legal_bids == bids
    expect(table.page.locator("#bid-advice")).to_contain_text(advice)
    table.bid(3)

    table.wait_to_hear("You bid 3.")


def test_the_time_limit_counts_down_and_makes_the_hand_the_last(browse, ann):
    game = play_until(deal(casual_game(ann, {"time_limit_minutes": 1})), south_to_play(1))
    table = sit(browse, ann, game)
    expect(table.page.locator("#facts")).to_contain_text(re.compile(r"0:\d\d left"))

    late = play_until(deal(casual_game(ann, {"time_limit_minutes": 1})), south_to_play(1))
    StoredMove.objects.filter(game=late, seq=1).update(spent_ms=59_000)
    table.open(late.get_absolute_url())

    expect(table.page.locator("#facts")).to_contain_text("Last hand")
    expect(table.page.locator("#hand-number")).to_have_text("Last hand")
    play_out([table])
    expect(table.page.locator("#result-reason")).to_contain_text("when time ran out.")


def test_a_quick_lead_never_hides_the_trick_before_it(browse, ann):
    game = deal(casual_game(ann), S="2H", W="AH", N="3H", E="4H")
    play_until(game, south_to_play(13))
    table = sit(browse, ann, game, still_clock=True)
    on_table = table.page.locator("#trick .played")

    table.play("2H")
    table.wait_to_hear("Your turn to play.")

    expect(on_table).to_have_count(4)
    expect(table.page.locator("#trick .winner")).to_have_attribute("data-place", "left")
    table.page.clock.run_for(1500)
    expect(on_table).to_have_count(3)
    table.button("Last trick").click()
    expect(table.page.locator("#detail figcaption")).to_have_text(["Youled", "Widgetwon", "Nib", "Echo"])


def test_a_hand_stays_on_the_table_until_its_last_trick_is_read_and_is_then_itemised(browse, ann):
    game = play_until(deal(casual_game(ann), S=MIXED), south_to_play(1))
    table = sit(browse, ann, game, still_clock=True)

    table.card(table.hand[0]).press("Enter")
    table.wait_to_hear("Your turn to bid.")

    expect(table.page.locator("#hand-number")).to_have_text("Hand 1")
    assert table.hand == []
    table.page.clock.run_for(1500)
    gains = [f"{scored.points:+}".replace("-", "−") for scored in line_of(game).scored]
    expect(table.page.locator("#summary .sum td")).to_have_text(gains)
    expect(table.button("Continue to your bid")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#bids :focus")).to_be_attached()
    assert len(table.hand) == 13
    table.button("Hand 1, item by item").click()
    expect(table.page.locator("#detail .sum td")).to_have_text(gains)


def test_the_summary_gives_way_before_it_can_cost_a_turn(browse, ann):
    game = play_until(deal(casual_game(ann, turn_seconds=600), S=MIXED), south_to_play(1))
    table = sit(browse, ann, game, still_clock=True)
    table.card(table.hand[0]).press("Enter")
    table.wait_to_hear("Your turn to bid.")

    table.let_pass(150)
    assert table.asked == "close_summary"
    table.let_pass(51)

    assert table.asked == "bid"


def test_a_leader_sure_of_every_trick_can_claim_them(browse, ann):
    game = play_until(deal(casual_game(ann), S=EVERY_SPADE), south_to_play(13))
    table = sit(browse, ann, game)

    table.button("Claim the last 13 tricks").click()

    expect(table.page.locator("#summary-note")).to_have_text("You claimed the last 13 tricks.")
    expect(table.page.locator("#summary")).to_contain_text("You 13/")


def test_a_hint_picks_a_bid_or_card_and_leaves_the_move_to_me(browse, ann):
    table = sit(browse, ann, deal(casual_game(ann), S=MIXED))
    table.play_until("bid")

    table.button("Hint").click()
    bid = table.page.locator("#bids :checked").get_attribute("value")
    expect(table.prompt).to_have_text(f"Hint: bid {bid}.")
    table.button(f"Bid {bid}").click()
    table.wait_to_hear("You bid")
    table.play_until("play")
    table.button("Hint").click()

    name = table.page.locator("#hand .legal[aria-pressed=true]").get_attribute("aria-label")
    expect(table.prompt).to_have_text(f"Hint: play the {name}.")
    assert len(table.hand) == 13


def test_preferences_change_the_table_and_follow_me_to_another_device(browse, ann):
    game = deal(casual_game(ann), S=MIXED)
    table = sit(browse, ann, game)
    table.play_until("bid")

    def looks(table):
        card = table.card("QD").locator(".card-rank")
        return table.card("QD").bounding_box()["width"], card.evaluate("node => getComputedStyle(node).color")

    width, colour = looks(table)
    table.menu("Preferences")
    table.page.get_by_label("Large cards").check()
    table.page.get_by_label("Four-color deck").check()
    with table.page.expect_response(lambda response: "DCHS" in (response.request.post_data or "")):
        table.page.get_by_label("Suit order").select_option("DCHS")

    for each in (table, sit(browse, ann, game, **SMALL_PHONE | {"viewport": table.page.viewport_size})):
        assert "".join(card[1] for card in each.hand) == "DDDDCCCHHHSSS"
        assert looks(each)[0] > width
        assert looks(each)[1] != colour


def test_a_forced_card_is_played_for_whoever_asks(browse, ann):
    table = sit(browse, ann, play_until(deal(casual_game(ann)), south_to_play(1)))

    table.menu("Preferences")
    table.page.get_by_label("Play a forced card for me").check()

    table.wait_to_hear("Hand 1 is over")


def test_my_turn_shows_in_the_title_and_chimes_if_i_ask(browse, ann, bob):
    actions.save_preferences(ann, sound=True)
    game = deal(casual_game(ann, W=bob), dealer="S")
    table, other = sit(browse, ann, game), sit(browse, bob, game)
    table.page.evaluate("() => { OscillatorNode.prototype.start = () => { window.chimed = true } }")
    table.page.evaluate("() => { OscillatorNode.prototype.stop = () => {} }")
    table.seat("N").click()
    expect(other.page).to_have_title(re.compile("^Your turn · Casual game"))
    expect(table.page).to_have_title(re.compile("^Casual game"))

    other.bid(3)

    expect(table.page).to_have_title(re.compile("^Your turn · Casual game"))
    expect(other.page).to_have_title(re.compile("^Casual game"))
    assert table.page.evaluate("window.chimed")
    expect(table.button("Hint")).to_be_hidden()
