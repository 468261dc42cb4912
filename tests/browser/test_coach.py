import re

from django.urls import reverse
from playwright.sync_api import expect

from games.bots.verdict import Verdict
from games.engine import Seat
from games.records import history
from games.review.decisions import as_stored, real_choices
from games.review.models import Review
from tests.browser.table_page import TablePage, play_out
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.support.played import careless_game

WHY = "Ducks for your side’s bid: it makes 91% of the time, against 64% with the king."


def test_a_finding_is_tried_again_compared_and_left_for_the_review(browse, ann):
    game = careless_game(ann, max_hands=1)
    asked = [each for each in real_choices(history.read(game).hands[0]) if each.action.seat is Seat.S][-1]
    better = next(card for card in asked.position.legal.cards if card != asked.action.card)
    decision = as_stored(1, asked, Verdict(better, 12, 1, 1, clear=True, why=WHY))
    Review.objects.create(game=game, status="done", hands=1, hands_done=1, decisions=[decision])
    page = browse(ann, viewport=PHONE)
    page.goto(reverse("review:replay", args=[game.pk]))
    expect(page.locator(".findings")).to_contain_text(WHY)

    page.get_by_role("button", name="Try it again").dblclick()
    table = TablePage(page)
    table.wait_until_connected()
    assert sorted(table.hand) == sorted(asked.position.hand)
    expect(page.locator("#why")).to_contain_text("In the game, you played the")
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("Hint: play the")
    expect(page.locator("#why")).to_have_text(re.compile(r"^(?!In the game).+\.$"))
    page.locator("#why").click()
    expect(page.locator("#why")).to_be_hidden()
    play_out([table])

    expect(page.locator("#aftermath .news")).to_contain_text("in the game.")
    expect(table.button("Rematch")).to_be_hidden()
    assert_accessible(page)
    screenshot(page, "practice-result")
    first = page.url
    press(page, "Try again")
    expect(page).not_to_have_url(first)
    expect(page.locator("#why")).to_contain_text("In the game")
    press(page, "Back to the review")
    expect(page.locator(".findings")).to_be_in_viewport()
