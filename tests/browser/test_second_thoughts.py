"""An organizer on a phone who keeps changing their mind."""

from playwright.sync_api import expect

from leagues import actions
from leagues.actions import Entrant
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.leagues.scenes import Scene

LONG = "Hearts of the Old Town Social and Benevolent Club, 2nd Team"


def test_a_swiss_night_survives_a_withdrawal_a_swap_and_a_false_start(browse):
    scene = Scene("BCDE", accounts=False, start=False, format="swiss", venue="in_person")
    actions.enter_team(scene.organiser, scene.season, LONG, [Entrant(name="Ann"), Entrant(name="Bo")])
    actions.start_season(scene.organiser, scene.season)
    page = browse(scene.organiser, viewport=PHONE)

    def shows(text, picture):
        expect(page.get_by_text(text).first).to_be_in_viewport()
        screenshot(page, f"second-thoughts-{picture}")

    page.goto(scene.team("D").get_absolute_url() + "withdraw/")
    press(page, "Withdraw the team")
    shows("Pair Round 1 again?", "offer")
    assert_accessible(page)
    press(page, "Reinstate D")
    page.get_by_role("button", name="Reinstate the team").dblclick()
    shows("D is back in Spring", "reinstated")

    page.goto(scene.match("B", "D").get_absolute_url())
    press(page, "Swap two teams")
    page.get_by_label("With").select_option(label=f"{LONG} (has a bye)")
    assert_accessible(page)
    press(page, "Swap the teams")
    shows("The teams are swapped", "swapped")
    assert scene.match(LONG, "D")

    page.goto(scene.season.get_absolute_url() + "teams/")
    press(page, "Take back the start")
    shows("The schedule of Spring will be deleted", "reopen")
    press(page, "Go ahead")
    shows("entries are open again", "reopened")
