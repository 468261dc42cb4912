"""An organizer on a phone corrects how a sign-up sheet is read."""

from playwright.sync_api import expect

from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.leagues.scenes import Scene


def test_a_column_is_taken_for_something_else_without_uploading_again(browse):
    scene = Scene("", start=False)
    page = browse(scene.organiser, viewport=PHONE)
    page.goto(f"{scene.season.get_absolute_url()}teams/import/")
    page.get_by_label("Or paste names").fill(
        "Your name\tPartner\tAlias\nRosa Diaz\tWalt Okafor\tNight Owls\nThanks\t\t"
    )
    press(page, "Preview")
    expect(page.locator(".entries").first).to_contain_text("Rosa Diaz & Walt Okafor")
    page.get_by_label("Alias").focus()
    page.get_by_label("Alias").select_option(label="Team name")
    expect(page.locator(".entries").first).to_contain_text("Night Owls")
    expect(page.get_by_label("Alias")).to_be_focused()
    page.get_by_label("Leave out Thanks").check()
    expect(page.locator(".entries .left-out")).to_contain_text("Thanks")
    screenshot(page, "import-preview")
    assert_accessible(page)
    press(page, "Import 1 team")
    expect(page.get_by_role("link", name="Night Owls")).to_be_visible()
