import re

from django.urls import reverse
from playwright.sync_api import expect

from games.engine import SEATS, Claim, PassCards
from games.models import Place
from games.records import history
from games.review.decisions import shown_steps
from tests.browser.tools import DESKTOP, PHONE, assert_accessible, press, screenshot
from tests.support.played import careless_game

HELD = """() => Object.fromEntries([...document.querySelectorAll("[data-seat]")].map(
  (seat) => [seat.dataset.seat, [...seat.querySelectorAll(".card")].map((card) => card.dataset.card).sort()]))"""
LABELS = "(cards) => cards.map((card) => card.getAttribute('aria-label'))"


def replay_of(game):
    return reverse("review:replay", args=[game.pk])


def test_the_keyboard_steps_through_every_position_with_the_cards_where_they_were(browse, ann):
    game = careless_game(ann, preset="classic", blind_nil="always", blind=True, floor=None)
    steps = [step for hand in history.read(game).hands for step in shown_steps(hand)]
    assert any(isinstance(step.action, PassCards) for step in steps)
    page = browse()
    page.goto(replay_of(game))
    expect(page.locator(".held .card")).to_have_count(52)
    for step in steps:
        if not isinstance(step.action, Claim):
            assert page.evaluate(HELD) == dict(zip(SEATS, map(sorted, step.after.hand.held), strict=True))
        page.keyboard.press("ArrowRight")
    for seat, taken in zip(SEATS, steps[-1].after.hand.tricks, strict=True):
        expect(page.locator(f'[data-seat="{seat}"] .tally')).to_contain_text(f"took {taken}")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_disabled()
    page.keyboard.press("[")
    expect(page).to_have_url(re.compile(r"#1\.0$"))


def test_a_link_opens_the_same_position_on_a_phone(browse, ann):
    game = careless_game(ann, preset="jokers", max_hands=6)
    Place.objects.filter(game=game, seat="W").update(name="<b>Wilhelmina</b> " + "Featherstonehaugh" * 2)
    page = browse(ann)
    page.goto(replay_of(game))
    page.get_by_role("link", name="Hand 2").click()
    for _ in range(2):
        page.get_by_role("button", name="Next book").click()
    expect(page.locator("#says")).to_contain_text("took the book")
    screenshot(page, "replay-desktop")

    phone = browse(viewport=PHONE | {"width": 360})
    phone.goto(page.get_by_role("textbox", name="Link to this position").input_value())
    expect(phone.locator(".trick .card")).to_have_count(4)
    assert phone.evaluate(HELD) == page.evaluate(HELD)
    written, drawn = phone.locator(".suits span:visible"), page.locator(".held .card:visible")
    assert written.evaluate_all(LABELS) == drawn.evaluate_all(LABELS)
    assert written.count() == 48
    expect(phone.locator("h1")).to_contain_text("<b>Wilhelmina</b>")
    expect(phone.get_by_role("link", name="Sign in to ask for a review")).to_be_visible()
    assert_accessible(phone)
    screenshot(phone, "replay-phone")
    phone.goto(f"{replay_of(game)}#99.999")
    expect(phone.locator("#says")).to_contain_text("This hand:")


def test_a_review_shows_its_progress_and_then_leads_to_the_costliest_decisions(browse, ann):
    page = browse(ann, viewport=PHONE)
    page.goto(replay_of(careless_game(ann)))
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    screenshot(page, "review-waiting")
    mistake = page.locator(".findings a", has_text="played").first
    mistake.click(timeout=240_000)
    expect(page.locator("#says")).to_contain_text("ann")
    better = page.locator(".suits .better").get_attribute("aria-label")
    expect(page.locator("#remark")).to_contain_text(f"Better: the {better}")
    expect(page.locator("#board")).to_be_in_viewport()
    assert_accessible(page)
    screenshot(page, "review-phone")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="dark")
    screenshot(page, "review-desktop-dark")


def test_trying_a_league_leads_from_the_home_page_to_a_dealt_hand(browse, ann):
    page = browse(ann, viewport=PHONE)
    page.goto("/")
    press(page, "Try a league")
    expect(page.get_by_text("your own trial league")).to_be_visible()
    screenshot(page, "trial-match")
    press(page, "Go to the table")
    expect(page.locator("svg.card[data-card]:visible")).to_have_count(13)
