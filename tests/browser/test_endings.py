"""The end of a league's last match, from the table to the champion's page and My record."""

from playwright.sync_api import expect

from games.actions.changing import change
from games.table.moves import End
from leagues.models.match import SIDE_OF
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.leagues.scenes import Scene, end_of, finish, get_ready, user


def test_a_final_leads_to_its_next_game_and_then_to_the_champion_and_my_record(browse):
    scene = Scene("AB", format="knockout", best_of=3, league={"visibility": "public"})
    first = finish(scene.match("A", "B"), "A")
    page = browse(user("a1"), viewport=PHONE)
    page.goto(first.get_absolute_url())
    expect(page.locator("#result")).to_contain_text("A leads the match 1–0 (best of 3).")
    press(page, "Play game 2")
    expect(page.locator("#ready")).to_be_visible()

    match = scene.match("A", "B")
    change(get_ready(match, "A", "B"), lambda draft: draft.add(End("concession", SIDE_OF[end_of(match, "A")])))
    expect(page.locator("#winner-names")).to_have_text("You & a2")
    expect(page.locator("#result")).to_contain_text("A is the champion of Spring!")
    expect(page.locator("#result .up")).to_have_count(2)
    expect(page.get_by_role("link", name="See the champion")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    screenshot(page, "ending-final")

    press(page, "See the champion")
    expect(page.locator(".laurels")).to_contain_text("Beat B in the final, 2–0.")
    assert_accessible(page)
    screenshot(page, "champion")

    press(page, "My record")
    expect(page.get_by_role("row", name="a2 2 0")).to_be_visible()
    expect(page.locator(".graph")).to_have_count(1)
    assert_accessible(page)
    screenshot(page, "my-record")
