import pytest
from playwright.sync_api import expect

from tests.browser.tools import DESKTOP, PHONE, assert_accessible, press, screenshot

PUBLIC = ["/", "/play/", "/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/no-such-page/"]
SIGNED_IN = ["/", "/play/", "/play/new/", "/play/past/", "/accounts/profile/", "/accounts/password/change/"]


@pytest.mark.parametrize("signed_in", [False, True])
def test_the_site_pages_are_accessible(browse, ann, signed_in):
    page = browse(ann if signed_in else None)
    if signed_in:
        page.goto("/")
        press(page, "Play now")
        expect(page.locator("#table")).to_have_attribute("data-phase", "bidding")
        screenshot(page, "play-now")
    for path in SIGNED_IN if signed_in else PUBLIC:
        name = ("in" if signed_in else "out") + path.replace("/", "-")
        page.set_viewport_size(PHONE)
        page.goto(path)
        assert_accessible(page)
        screenshot(page, f"{name}phone")
        page.set_viewport_size(DESKTOP)
        screenshot(page, f"{name}desktop")
