"""What makes the table lively: faces, backs, moments, reactions, sounds and movement."""

import re

import pytest
from playwright.sync_api import expect

from games import actions
from games.records import store
from tests.browser.table_scenes import casual_game, deal, play_until, sit, south_to_play, with_bids
from tests.browser.tools import PHONE, assert_accessible, screenshot

EVERY_SPADE = " ".join(f"{rank}S" for rank in "AKQJT98765432")

# Notes whatever is set moving, by script or by style, and every sound.
WITNESS = """() => {
  Object.assign(window, { moved: [], sounds: 0 });
  const [animate, start] = [Element.prototype.animate, AudioBufferSourceNode.prototype.start];
  Element.prototype.animate = function (...given) {
    moved.push(this.closest("#hand, #trick, .seat-fan, .seat-pile, .seat").classList[0]);
    return animate.apply(this, given);
  };
  addEventListener("transitionrun", () => moved.push("transition"));
  addEventListener("animationend", ({ elapsedTime }) => elapsedTime && moved.push("animation"));
  AudioBufferSourceNode.prototype.start = function () {
    sounds += 1;
    start.call(this);
  };
}"""


def backs(table, holder):
    return {seat: table.seat(seat).locator(f"{holder} .card").count() for seat in "NESW"}


def test_a_trick_leaves_the_fans_and_goes_to_its_winners_pile_and_a_nil_is_seen_to_be_lost(browse, ann):
    game = with_bids(deal(casual_game(ann), "N", E=EVERY_SPADE), E="nil", S=3, W=3, N=3)
    table = sit(browse, ann, play_until(game, south_to_play(13)), still_clock=True, viewport=PHONE)
    assert backs(table, ".seat-fan") == {"N": 13, "E": 12, "S": 0, "W": 13}

    table.play()

    expect(table.seat("E").locator(".stamp")).to_have_text("Nil lost")
    table.wait_to_hear("Echo loses the nil.")
    screenshot(table.page, "nil-lost")
    assert backs(table, ".seat-fan") == {"N": 12, "E": 12, "S": 0, "W": 12}
    assert backs(table, ".seat-pile") == {"N": 0, "E": 0, "S": 0, "W": 0}
    table.page.clock.run_for(1500)
    assert backs(table, ".seat-pile") == {"N": 0, "E": 1, "S": 0, "W": 0}


def test_a_nil_made_a_set_and_a_bag_penalty_head_the_summary(browse, ann):
    game = with_bids(deal(casual_game(ann), "N", E=EVERY_SPADE), E=1, S="nil", W=1, N=2)
    table = sit(browse, ann, game, viewport=PHONE)
    table.play_until("close_summary")

    moments = ["You made nil+100", "We got set by 2 tricks−20", "They took the bag penalty−100"]
    expect(table.page.locator("#moments li")).to_have_text(moments)
    assert {"You made nil.", "We got set by 2 tricks.", "They took the bag penalty."} <= set(table.announced)
    assert_accessible(table.page)


@pytest.mark.parametrize("lively", [True, False], ids=["lively", "still and silent"])
def test_cards_move_and_sound_unless_i_ask_otherwise(browse, ann, lively):
    actions.save_preferences(ann, table_sounds=lively)
    game = play_until(deal(casual_game(ann)), south_to_play(1))
    table = sit(browse, ann, game, reduced_motion="no-preference" if lively else "reduce")
    table.page.evaluate(WITNESS)

    table.play_until("bid")

    moved = set(table.page.evaluate("moved"))
    assert moved >= {"trick", "hand", "seat-fan"} if lively else moved == set()
    assert bool(table.page.evaluate("sounds")) == lively


def test_at_the_relaxed_speed_a_trick_rests_for_longer(browse, ann):
    game = play_until(deal(casual_game(ann), S="2H", W="AH", N="3H", E="4H"), south_to_play(13))
    table = sit(browse, ann, game, still_clock=True)
    table.menu("Preferences")
    table.page.get_by_label("Speed").select_option("Relaxed")
    table.button("Close").click()
    table.play("2H")
    table.wait_to_hear("Widget takes the trick.")

    table.page.clock.run_for(2000)
    assert table.page.locator("#trick .winner").count() == 1
    table.page.clock.run_for(100)
    assert table.page.locator("#trick .winner").count() == 0


def test_others_see_my_new_face_and_my_reactions_unless_they_turn_those_off(browse, ann, bob):
    game = deal(casual_game(ann, W=bob))
    mine, theirs = sit(browse, ann, game, viewport=PHONE, touch=True), sit(browse, bob, game, still_clock=True)

    mine.button("React").tap()
    assert_accessible(mine.page)
    mine.button("Change my face").tap()
    mine.page.locator("#faces [value=panda]").check()
    assert_accessible(mine.page)
    mine.button("Done").tap()
    expect(theirs.seat("S").locator(".face use")).to_have_attribute("href", re.compile("#panda$"))

    mine.button("React").tap()
    mine.button("Oops").tap()
    expect(theirs.seat("S").locator(".bubble")).to_have_text("Oops")
    theirs.wait_to_hear("ann reacts: Oops")
    screenshot(theirs.page, "reaction")
    theirs.menu("Preferences")
    theirs.page.get_by_label("Show others’ reactions").uncheck()
    mine.button("React").tap()
    mine.button("Wow").tap()
    mine.bid(3)
    theirs.wait_to_hear("ann bids 3.")
    expect(theirs.seat("S").locator(".bubble")).to_have_text("Oops")


def test_the_keys_work_without_tabbing_first_but_not_while_i_type_in_the_chat(browse, ann):
    table = sit(browse, ann, deal(casual_game(ann)))
    table.play_until("bid")
    keys, place_bid = table.page.keyboard, table.page.locator("#place-bid")

    keys.type("12")
    expect(place_bid).to_have_text("Bid 12")
    table.page.get_by_label("Message").press_sequentially("3 n")
    expect(place_bid).to_have_text("Bid 12")
    table.button("Hello").click()
    keys.type("n\n")

    table.wait_to_hear("You bid nil.")


def test_the_summary_lets_me_keep_the_next_hand_face_down_for_blind_nil(browse, ann):
    game = play_until(deal(casual_game(ann)), south_to_play(1))
    table = sit(browse, ann, game)
    table.play_until("close_summary")
    assert store.load(game).game.hand_number == 2

    table.button("Blind nil").click()
    table.open(game.get_absolute_url())

    assert (table.wait_to_be_asked(), table.hand) == ("look", [])
    table.button("Bid blind nil").click()
    table.button("Yes, bid blind nil").click()
    table.wait_to_hear("You bid blind nil.")


def test_the_waiting_room_offers_blind_nil_for_the_first_hand_and_shows_no_hex_digits(browse, ann, bob):
    game = casual_game(ann, N=bob)
    table, partner = sit(browse, ann, game, viewport=PHONE), sit(browse, bob, game)
    assert game.commitment[:8] not in table.table.inner_text()

    table.button("Blind nil?").click()
    screenshot(table.page, "about-blind-nil")
    table.button("Yes, face down").click()
    table.ready()
    partner.ready()

    assert (table.wait_to_be_asked(), table.hand) == ("look", [])
    table.menu("Fair deals")
    expect(table.page.get_by_role("dialog")).to_contain_text(game.commitment)
