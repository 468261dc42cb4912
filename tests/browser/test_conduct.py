"""A rated table that turns sour, on two phones and an organizer's."""

from playwright.sync_api import expect

from games.conduct.models import Report
from leagues.actions.rated_tables import take_rated_seat
from leagues.models import RatedTable
from tests.browser.table_page import TablePage
from tests.browser.tools import PHONE, assert_accessible, follow, press, screenshot
from tests.leagues.scenes import Scene, user


def say(page, text):
    page.get_by_label("Message").fill(text)
    press(page, "Send")


def test_a_player_reports_from_a_rated_table_and_the_organizer_mutes_at_once(browse):
    scene = Scene("AB", start=False)
    ann, bob, olga = (browse(user(name), viewport=PHONE) for name in ("a1", "b1", "olga"))
    ann.goto(scene.league.get_absolute_url())
    press(ann, "Open a rated table")
    press(ann, "Open the table")
    expect(ann.locator("#waiting-title")).to_have_text("Waiting for 3 more players")
    screenshot(ann, "rated-waiting")

    table = RatedTable.objects.get()
    bob.goto(table.game.get_absolute_url())
    press(bob, "Sit East")
    expect(ann.locator("#waiting-title")).to_have_text("Waiting for 2 more players")
    for name in ("a2", "b2"):
        take_rated_seat(user(name), table)
    expect(bob.locator("#waiting-title")).to_have_text("Ready to play?")
    press(bob, "Chat")
    say(bob, "You play like a fool")
    expect(ann.locator("#unread")).to_have_text("1")

    TablePage(ann).menu("Report someone")
    ann.get_by_label("b1, East").check()
    ann.get_by_label("Rude or abusive chat").check()
    assert_accessible(ann)
    screenshot(ann, "report-dialog")
    ann.get_by_role("button", name="Send the report").dblclick()
    expect(ann.locator("#report")).to_contain_text("Your report has gone to the league’s organizers")
    assert Report.objects.count() == 1

    olga.goto(f"/leagues/{scene.league.slug}/organise/")
    follow(olga.get_by_role("link", name="Read it"))
    expect(olga.locator(".reported")).to_contain_text("You play like a fool")
    assert_accessible(olga)
    press(olga, "Mute or suspend")
    olga.get_by_label("Reason").fill("Name-calling.")
    press(olga, "Do it now")
    press(olga, "Close the report")
    expect(olga.get_by_text("b1 is muted until")).to_be_visible()

    say(bob, "And another thing")
    expect(bob.locator("#chat-error")).to_contain_text("Reason: Name-calling.")
    screenshot(bob, "muted-chat")
