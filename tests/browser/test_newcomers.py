"""Joining a game under way, from the host's menu to the newcomer's first bid."""

from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.browser.table_scenes import casual_game, deal, play_until, sit, south_to_play
from tests.browser.tools import PHONE, assert_accessible, press, screenshot


def test_a_visitor_finds_a_game_in_the_lobby_and_is_dealt_in(browse, ann):
    game = play_until(deal(casual_game(ann, {"blind_nil": "never"})), south_to_play(1))
    host = sit(browse, ann, game, viewport=PHONE)
    host.menu("Let people join")
    host.page.get_by_label("Let people take a bot’s seat").check()
    with host.page.expect_response(lambda answer: answer.url.endswith("/company/") and answer.json()["listed"]):
        host.page.get_by_label("Show this game in the lobby").check()
    host.page.keyboard.press("Escape")

    visitor = TablePage(page := browse(viewport=PHONE))
    page.goto("/play/")
    press(page, "Join")
    page.locator("#joining-form").get_by_label("Your name").fill("Aunt Mae")
    assert_accessible(page)
    screenshot(page, "joining")
    press(page, "Take this seat")
    expect(page.locator("#joining")).to_contain_text("You replace Nib next hand")
    expect(host.page.locator("#arrivals")).to_contain_text("Aunt Mae (guest) joins next hand")
    assert visitor.hand == []

    host.play()
    expect(page.locator("#summary .player").first).to_contain_text("A bot")
    visitor.close_summary()
    expect(page.locator("#hand button")).to_have_count(13)
    expect(page.locator("#joining")).to_be_hidden()
    expect(host.seat("N")).to_contain_text("Aunt Mae")


def test_a_second_box_stays_checked_while_the_first_is_being_saved(browse, ann):
    game = play_until(deal(casual_game(ann, {"blind_nil": "never"})), south_to_play(1))
    host, held = sit(browse, ann, game), []
    host.menu("Let people join")
    host.page.route("**/company/", lambda route: held.append(route))
    boxes = [host.page.get_by_label(words) for words in ("Let people take a bot’s seat", "Show this game in the lobby")]
    for box in boxes:
        box.check()
    for number in range(2):
        while len(held) <= number:
            host.page.wait_for_timeout(20)
        assert [box.is_checked() for box in boxes] == [True, True]
        with host.page.expect_response("**/company/") as saved:
            held[number].continue_()
    assert (saved.value.json()["admits_newcomers"], saved.value.json()["listed"]) == (True, True)
