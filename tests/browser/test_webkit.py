"""Safari's engine plays a hand. Playwright needs a WebKit build of its own, so Selenium drives Debian's."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium.common.exceptions import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.table_page import CORNER
from tests.browser.table_scenes import casual_game, deal
from tests.support.people import session_for
from tests.support.server import Server
from tests.support.services import program

# Selenium warns of its own call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
TRICK_WIDTHS = """
  return [...document.querySelectorAll(".trick .card")].map((card) => parseFloat(getComputedStyle(card).width));
"""


@pytest.fixture(scope="module")
def _module_server(django_db_setup):
    with Server.on_test_database() as server:
        yield server


@pytest.fixture
def display():
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    variables = {"DISPLAY": display, "HOME": str(tmp_path), "no_proxy": "*", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = WebKitGTKService(program("WebKitWebDriver", "webkit2gtk-driver"), env=os.environ | variables)
    with WebKitGTK(WebKitGTKOptions(), service) as browser:
        browser.set_window_size(390, 880)
        yield browser


def until(browser, condition):
    passing = (ElementNotInteractableException, StaleElementReferenceException)
    return WebDriverWait(browser, 30, 0.05, passing).until(lambda _: condition())


def shown(browser, selector):
    return until(browser, lambda: [e for e in browser.find_elements(By.CSS_SELECTOR, selector) if e.is_displayed()])[0]


def click_corner(browser, card):
    until(browser, lambda: not browser.execute_script("return arguments[0].getAnimations().length", card))
    x, y = CORNER["x"] - card.size["width"] // 2, CORNER["y"] - card.size["height"] // 2
    ActionChains(browser, duration=0).move_to_element_with_offset(card, x, y).click().perform()


def test_a_player_bids_and_plays_a_whole_hand(webkit, server, ann):
    game = deal(casual_game(ann))
    webkit.get(f"{server.url}/app/")
    webkit.add_cookie({"name": "sessionid", "value": session_for(ann), "path": "/"})
    webkit.get(server.url + game.get_absolute_url())
    webkit.execute_script(NOTE_ERRORS)
    shown(webkit, "#bids label:has([value='3']:enabled)").click()
    shown(webkit, "#place-bid").click()

    widths = []
    for trick in range(13):
        card = shown(webkit, ".my-turn [data-phase=playing] #hand .legal")
        widths += webkit.execute_script(TRICK_WIDTHS)
        if trick == 3 and (folder := os.environ.get("SCREENSHOTS")):
            webkit.save_screenshot(str(Path(folder) / "webkit.png"))
        held = f"#hand [value='{card.get_attribute('value')}']"
        click_corner(webkit, card)
        until(webkit, lambda held=held: not webkit.find_elements(By.CSS_SELECTOR, held))

    assert shown(webkit, "#continue")
    assert min(widths) >= 40
    assert webkit.execute_script("return errors") == []
