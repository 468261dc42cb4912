from playwright.sync_api import expect

from tests.browser.tools import PHONE, assert_accessible, screenshot


def test_the_schema_browser_needs_no_other_site_and_acts_as_the_reader(browse, server, ann):
    page, fetched = browse(ann), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/api/v1/docs/")
    expect(page.get_by_role("heading", name="Spades League API")).to_be_visible()
    screenshot(page, "api-desktop")
    assert_accessible(page)

    page.locator("#operations-tag-leagues").click()
    route = page.locator("#operations-leagues-leagues_create")
    route.get_by_role("button").first.click()
    route.get_by_role("button", name="Try it out").click()
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text('"slug": "tuesday-spades"')
    screenshot(page, "api-tried-desktop")
    page.set_viewport_size(PHONE)
    screenshot(page, "api-tried-phone")
    assert_accessible(page)
    assert [url for url in fetched if not url.startswith((server.url, "data:"))] == []
