"""A night on a phone: checking in, being shown to the table, and waiting for the next."""

from playwright.sync_api import expect

from leagues import actions
from leagues.models import Season
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.leagues.scenes import Scene, finish, get_ready, user, wall_time


def test_a_player_is_led_from_check_in_to_their_table_and_on_to_the_next(browse):
    night = {"format": "knockout", "check_in_minutes": 30, "auto_start": True, "first_round": wall_time(minutes=20)}
    scene = Scene("ABC", start=False, **night)
    ann, bob = scene.join("ann"), scene.join("bob")
    page = browse(ann.user, viewport=PHONE)
    page.goto(scene.season.get_absolute_url())
    press(page, "Check in alone")
    expect(page.get_by_role("heading", name="You are checked in")).to_be_visible()
    for name in ("a1", "b1", "c1", bob.name):
        actions.check_in(user(name), scene.season)
    expect(page.get_by_role("heading", name="8 players here")).to_be_visible()
    assert_accessible(page)
    screenshot(page, "check-in")

    Season.objects.update(first_round=wall_time())
    press(page, "Go to your table")
    expect(page.locator("#host-panel")).to_contain_text("A side forfeits unless both partners are ready by")

    mine, other = scene.season.matches.seating([ann]).in_full().get(), scene.match("B", "C")
    get_ready(other, "B", "C")
    finish(mine, mine.away.name)
    expect(page.locator("#next-step")).to_contain_text("Waiting for B vs. C.")
    expect(page.get_by_role("link", name="Watch their game")).to_be_in_viewport(ratio=1)
    screenshot(page, "night-waiting")
    finish(other, "B")
    expect(page.locator("#next-step")).to_contain_text("Final vs. B. Be ready by")
    press(page, "Go to your next table")
    expect(page.locator("#ready")).to_be_visible()
