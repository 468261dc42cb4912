"""A host sets up a series on a phone, and a member finds tonight and the leaderboard."""

from playwright.sync_api import expect

from leagues import actions
from leagues.demo.club import add_club
from leagues.models import League
from tests.browser.tools import PHONE, assert_accessible, follow, press, screenshot
from tests.leagues.scenes import user


def test_a_host_sets_up_a_series_skips_a_night_and_pauses_it(browse):
    league = actions.create_league(user("olga"), "Eastside Spades Club")
    page = browse(user("olga"), viewport=PHONE)
    page.goto(league.get_absolute_url())
    press(page, "Set up a series of nights")
    page.locator("summary", has_text="Rules").first.click()
    expect(page.get_by_label("On Saturdays")).to_be_hidden()
    page.get_by_label("On Thursdays").select_option("whiz")
    screenshot(page, "series-form")
    press(page, "Set up the series")
    expect(page.get_by_text("Whiz on Thursdays")).to_be_visible()

    first = league.seasons.get().night
    follow(page.get_by_role("button", name="Skip").first)
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    assert league.seasons.get().night > first
    assert_accessible(page)
    screenshot(page, "series")
    press(page, "Pause")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert not league.seasons.exists()


def test_a_visitor_goes_from_the_clubs_page_to_its_leaderboard(browse):
    add_club(user("olga"))
    page = browse(viewport=PHONE)
    page.goto(League.objects.get().get_absolute_url())
    expect(page.get_by_role("heading", name="Latest champions")).to_be_in_viewport()
    press(page, "Leaderboard")
    press(page, "All time")
    expect(page.get_by_text("5 tournaments")).to_be_visible()
    assert_accessible(page)
    screenshot(page, "leaderboard")
