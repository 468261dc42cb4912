"""A score pad, as someone taps it."""

import os

from playwright.sync_api import expect

from tests.browser.tools import DESKTOP, PHONE, assert_accessible, screenshot


def check(page, name):
    assert_accessible(page)
    if os.environ.get("SCREENSHOTS"):
        for device, size in {"desktop": DESKTOP, "phone": PHONE}.items():
            page.set_viewport_size(size)
            screenshot(page, f"{name}-{device}")


def key(page, part, name, value):
    return page.get_by_role("radiogroup", name=f"{name}: {part}", exact=True).get_by_label(str(value), exact=True)


def tap(page, part, values):
    for name, value in values.items():
        key(page, part, name, value).check()


def press(page, name):
    """Something that leads to another page."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def choose(page, name):
    page.get_by_role("button", name=name).click()


def save(page, name):
    choose(page, name)
    expect(page.locator("[aria-busy]")).to_have_count(0)


def expect_score(page, *points):
    expect(page.locator(".standing-points")).to_have_text(list(points))


def expect_step(page, title):
    expect(page.locator(".entry-head h2")).to_have_text(title)


def look_again(page):
    """Without waiting for its timer."""
    page.evaluate("dispatchEvent(new Event('online'))")
