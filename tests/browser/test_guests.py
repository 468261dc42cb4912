from playwright.sync_api import expect

from games.models import Game
from tests.browser.table_page import TablePage, play_out
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.support.people import PASSWORD


def at_table(page):
    table = TablePage(page)
    table.wait_until_connected()
    return table


def test_a_new_visitor_types_a_name_and_plays_a_card_then_signs_up_in_mid_hand(browse):
    page = browse(viewport=PHONE)
    page.goto("/")
    assert_accessible(page)
    screenshot(page, "front-page")
    page.get_by_role("textbox", name="Your name").fill("Aunt Mae")
    press(page, "Play now")
    table = at_table(page)
    table.play_until("play")
    table.play()
    expect(page.locator("#hand button")).to_have_count(12)

    other = page.context.new_page()
    for path in ("/", "/accounts/profile/", "/accounts/logout/", "/leagues/new/"):
        other.goto(path)
        assert_accessible(other)
    press(other, "Create an account")
    for field, text in {
        "username": "mae",
        "email": "m@example.com",
        "password1": PASSWORD,
        "password2": PASSWORD,
    }.items():
        other.locator(f"[name={field}]").fill(text)
    with page.expect_event("load"):
        press(other, "Create my account")
    other.wait_for_url("**/leagues/new/")
    at_table(page).play_until("play")
    table.play()


def test_four_guests_play_a_game_by_link_and_ask_for_a_rematch(browse):
    page = browse()
    page.goto("/play/name/")
    assert_accessible(page)
    page.goto("/")
    page.get_by_role("textbox", name="Your name").fill("Aunt Mae")
    press(page, "Play with friends")
    page.get_by_label("Time for each turn").select_option("none")
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    page.locator("[name=rules-max_hands]").fill("1")
    press(page, "Open the table")
    tables = [at_table(page)]
    link = page.get_by_label("Invite link").input_value()

    for name, button in (("Zoë 李", "Sit down"), ("Pat", "Sit: West"), ("Pat", "Sit down")):
        invited = TablePage(browse(viewport=PHONE)).open(link).page
        expect(invited.get_by_role("heading", name="Aunt Mae (guest) invites you to play Spades")).to_be_visible()
        if len(tables) == 1:
            assert_accessible(invited)
            screenshot(invited, "invitation")
        invited.get_by_role("textbox", name="Your name").fill(name)
        press(invited, button)
        expect(invited.locator("#ready")).to_be_visible()
        tables.append(at_table(invited))
    for seat, name in {"N": "Zoë 李", "W": "Pat", "E": "Pat"}.items():
        expect(tables[0].seat(seat)).to_contain_text(name)
        expect(tables[0].seat(seat)).to_contain_text("Guest")
    page.get_by_label("Message").fill("Welcome")
    press(page, "Send")
    expect(tables[1].page.locator("#chat-lines")).to_have_text("Aunt Mae (guest) Welcome")

    for table in tables:
        table.ready()
    play_out(tables)
    assert Game.objects.get().ended_by == "score"
    press(tables[2].page, "Rematch")
    press(page, "Join the rematch")
    expect(page.locator("#ready")).to_be_visible()
    expect(tables[0].seat("N")).to_contain_text("Zoë 李")
