"""Four people, each in a browser of their own and on plain http, from sign-up to the standings."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import Seat
from games.models import Place
from games.records.store import load
from tests.browser.table_page import TablePage, play_out
from tests.browser.tools import DESKTOP, PHONE, press, screenshot
from tests.support.people import PASSWORD
from tests.support.rehearsal import rehearse

TEAMS = {"Aces": ("ann", "bob"), "Kings": ("cy", "di")}


def sign_up(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Email").fill(f"{name}@example.org")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    press(page, "Create my account")


def found_a_league(page):
    """Gives the invite link."""
    page.goto("/")
    press(page, "Create an account")
    sign_up(page, "ann")
    page.goto("/leagues/")
    press(page, "Start a league")
    page.get_by_label("League name").fill("Tuesday Spades")
    page.get_by_label("Private").check()
    press(page, "Create the league")
    invite = page.locator("input[readonly]").first.input_value()
    press(page, "Open a season")
    press(page, "Open the season")
    return invite


def enter_teams(pages):
    for team, (captain, partner) in TEAMS.items():
        page = pages[captain]
        page.reload() if captain == "ann" else press(page, "See the teams and enter")
        press(page, "Enter a team")
        page.get_by_label("Team name").fill(team)
        players = {"Player 1": captain, "Player 2": partner} if captain == "ann" else {"Partner": partner}
        for label, name in players.items():
            page.get_by_role("combobox", name=label).select_option(label=name)
        press(page, "Enter the team")
    pages["di"].goto("/")
    press(pages["di"], "Answer: Will you play for Kings?")
    press(pages["di"], "Accept")
    expect(pages["di"].locator("main")).to_contain_text("Kings is entered.")


class Rehearsed(TablePage):
    """Plays the part that `script` gives it, by hand number. The first to bid in a hand writes it."""

    def __init__(self, page, name, script):
        super().__init__(page)
        self.place, self.script = Place.objects.get(name=name), script

    def bid(self):
        state = load(self.place.game).game
        if state.hand_number not in self.script:
            self.script[state.hand_number] = rehearse(state, Seat(Place.objects.get(name="ann").seat).side)
        super().bid(self.script[state.hand_number][0][self.place.seat])

    def play(self):
        super().play(self.script[max(self.script)][1].pop(0))


# A whole game in four browsers takes over three minutes on a slow machine. `play_out` notices a stuck one much sooner.
@pytest.mark.timeout(600)
def test_four_people_sign_up_play_their_match_to_500_and_see_the_standings(browse):
    sizes = {"ann": DESKTOP, "bob": PHONE, "cy": PHONE, "di": PHONE}
    pages = {name: browse(viewport=size, timezone_id="America/Chicago") for name, size in sizes.items()}
    ann = pages["ann"]
    invite = found_a_league(ann)
    assert ann.evaluate("isSecureContext") is False
    for name in ("bob", "cy", "di"):
        pages[name].goto(invite)
        press(pages[name], "Create an account to join")
        sign_up(pages[name], name)
        press(pages[name], "Join this league")
    enter_teams(pages)
    ann.reload()
    for _ in ("ask", "confirm"):
        press(ann, "Start the season")
    expect(ann.locator("main")).to_contain_text("has started")
    season = re.search(r"/seasons/\d+/", ann.url)[0]

    tables, script = [], {}
    for name, page in pages.items():
        page.goto("/")
        press(page, "Go to the match")
        press(page, "Go to the table")
        page.wait_for_url("**/games/*/")
        tables.append(table := Rehearsed(page, name, script))
        table.ready()
    play_out(tables, until=lambda: tables[1].asked == "play" and len(tables[1].hand) < 11)
    hand = tables[1].hand
    screenshot(ann, "main-job-table")
    pages["bob"].reload()
    tables[1].wait_to_be_asked()
    assert tables[1].hand == hand
    play_out(tables)
    screenshot(pages["bob"], "main-job-result")

    def api(path):
        return ann.evaluate("path => fetch(`/api/v1${path}`).then((answer) => answer.json())", path)

    (match,) = api(f"{season}matches/")["results"]
    (game,) = match["games"]
    points = {match[end]["name"]: game[end] for end in ("home", "away")}
    assert (match["status"], game["ended_by"], points["Aces"] >= 500) == ("final", "score", True)
    rows = api(f"{season}standings/")["rows"]
    assert [(row["rank"], row["team"]["name"], row["won"], row["lost"], row["points_for"]) for row in rows] == [
        (1, "Aces", 1, 0, points["Aces"]),
        (2, "Kings", 0, 1, points["Kings"]),
    ]
    for page in pages.values():
        page.goto(season)
        expect(page.locator("main table tbody tr")).to_contain_text(["Aces", "Kings"])
    expect(ann.locator("main table tbody tr").first).to_contain_text(str(points["Aces"]))
    screenshot(ann, "main-job-standings")
