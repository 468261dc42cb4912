"""Leagues as organizers and players use them. Each page that is reached is also checked by axe, once."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from openpyxl import Workbook
from playwright.sync_api import expect

from leagues import actions
from leagues.queries.attendance import ready_ends
from tests.browser.table_page import TablePage
from tests.browser.tools import DESKTOP, PHONE, assert_accessible, follow, press, screenshot
from tests.leagues.scenes import Scene, user, wall_time
from tests.support.people import PASSWORD
from tests.support.server import wait_until

TEAMS = [
    ("Aces High", "Ann Lee", "Bob Ray"),
    ("Bag Ladies", "Smith, Jo", "Zoë 李"),
    ("Cut and Run", "Cy Young", "Di Moss"),
    ("Deuces Wild", "Eve Park", "Fred Okafor"),
    ("Even Money", "Gil Marsh", "Hana Sato"),
    ("Follow Suit", "Ida Bell", "Jim Ortiz"),
    ("Going Nil", "Kay Wood", "Lou Grant"),
    ("Hearts of the Old Town Social Club", "May Chen", "Ned Hill"),
    ("In the Books", "Opal Reed", "Pat Quinn"),
]


def look(page, name):
    page.wait_for_load_state()
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    screenshot(page, f"league-{name}-phone")
    page.set_viewport_size(DESKTOP)
    screenshot(page, f"league-{name}-desktop")
    page.set_viewport_size(size)


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def spreadsheet(path, rows):
    book = Workbook()
    for row in [["Spring sign-up"], [], ["TEAM", "Player 1", "Player 2"], *rows]:
        book.active.append(row)
    book.save(path)
    return path


def enter_results(page, count):
    """On a round's page. The team whose name comes first wins."""
    waiting = page.get_by_role("link", name=re.compile("^Result of"))
    for left in range(count, 0, -1):
        expect(waiting).to_have_count(left)
        teams = sorted(waiting.first.text_content().removeprefix("Result of ").split(" vs. "))
        follow(waiting.first)
        for team, points in zip(teams, ("512", "340"), strict=True):
            page.get_by_label(team, exact=True).fill(points)
        press(page, "Save the result")
        sees(page, "The result is saved.")


def test_an_organiser_goes_from_a_spreadsheet_of_nine_teams_to_a_champion_and_the_next_season(browse, ann, tmp_path):
    page = browse(ann, timezone_id="America/New_York")
    page.goto("/leagues/")
    press(page, "Start a league")
    page.get_by_label("League name").fill("Tuesday Spades")
    look(page, "new")
    press(page, "Create the league")
    look(page, "founded")
    press(page, "Open a season")
    page.get_by_label("Swiss").check()
    page.get_by_label("In person").check()
    page.get_by_text("Calendar", exact=True).click()
    page.get_by_label("Days between rounds").fill("0")
    page.get_by_label("Number of rounds").fill("3")
    page.get_by_text("Playoffs", exact=True).click()
    page.get_by_label("Teams in the playoffs").fill("4")
    look(page, "new-season")
    press(page, "Open the season")

    press(page, "Import a spreadsheet")
    page.get_by_label("Spreadsheet").set_input_files(spreadsheet(tmp_path / "draft.xlsx", [TEAMS[0], ("Solo", "Al")]))
    press(page, "Preview")
    sees(page, "1 team and 1 player to import")
    look(page, "import")
    page.get_by_label("Spreadsheet").set_input_files(spreadsheet(tmp_path / "teams.xlsx", TEAMS))
    press(page, "Preview")
    press(page, "Import 9 teams")
    sees(page, "Smith, Jo and Zoë 李")
    look(page, "teams")
    press(page, "Start the season")
    look(page, "start")
    press(page, "Start the season")

    wall = browse()
    wall.goto(page.url.partition("rounds/")[0] + "projector/")
    for number in (1, 2, 3):
        if number == 2:
            look(page, "round")
            expect(wall.get_by_role("heading", name="Round 2: find your table")).to_be_visible()
            look(wall, "projector")
            wall.close()
        expect(page.get_by_role("heading", name=f"Round {number}")).to_be_visible()
        press(page, "Start the round")
        enter_results(page, 4)
    press(page, "Confirm the playoff seeds")
    look(page, "seeds")
    press(page, "Draw the playoffs")
    for matches in (2, 1):
        press(page, "Start the round")
        enter_results(page, matches)
    sees(page, "Champion: Aces High")
    for tab in ("Playoffs", "Standings", "Progress", "Schedule", "Share"):
        press(page, tab)
        look(page, tab.lower())

    press(page, "Make the next season")
    press(page, "Open the next season")
    expect(page.get_by_role("heading", name="Season 2")).to_be_visible()
    sees(page, "9 teams")
    press(page, "Start the season")
    press(page, "Start the season")
    sees(page, "Season 2 has started.")


def test_players_on_phones_enter_agree_a_time_and_dispute_a_result(browse):
    scene = Scene("B", start=False, league={"visibility": "private", "description": "Friendly, on weekday evenings."})
    scene.join("bob")
    actions.seek_partner(user("bob"), scene.season, "Most evenings after seven.")
    ann = browse(viewport=PHONE, timezone_id="America/Chicago")
    bob, rival, organiser = (browse(user(name), viewport=PHONE) for name in ("bob", "b1", "olga"))

    ann.goto(scene.league.invite_path)
    look(ann, "invite")
    press(ann, "Create an account to join")
    for field, text in {
        "username": "ann",
        "email": "ann@example.org",
        "password1": PASSWORD,
        "password2": PASSWORD,
    }.items():
        ann.locator(f"[name={field}]").fill(text)
    ann.keyboard.press("Enter")
    press(ann, "Join this league")
    press(ann, "See the teams and enter")
    look(ann, "seekers")
    press(ann, "Ask bob")
    ann.get_by_label("Team name").fill("A")
    look(ann, "enter")
    press(ann, "Enter the team")
    bob.goto("/")
    press(bob, "Answer: Will you play for A?")
    look(bob, "invitation")
    press(bob, "Accept")
    sees(bob, "A is entered.")
    actions.start_season(scene.organiser, scene.season)

    ann.goto("/")
    look(ann, "home")
    press(ann, "Go to the match")
    look(ann, "match")
    press(ann, "Propose another time")
    day = timezone.now() + timedelta(days=4)
    ann.get_by_label("A time that suits you").fill(f"{day:%Y-%m-%d}T19:30")
    look(ann, "propose")
    press(ann, "Send to the other team")
    rival.goto("/notices/")
    look(rival, "notices")
    press(rival, "A new time is proposed: B vs. A")
    look(rival, "proposal")
    press(rival, "Accept")
    sees(rival, "The new time is agreed.")
    ann.reload()
    sees(ann, re.compile(r"7:30\sPM\sC[SD]T"))

    press(ann, "Report a result")
    ann.get_by_label("A", exact=True).fill("512")
    ann.get_by_label("B", exact=True).fill("340")
    look(ann, "report")
    press(ann, "Report the result")
    sees(ann, "Your report is in.")
    rival.reload()
    look(rival, "reported")
    press(rival, "Dispute it")
    rival.get_by_label("What is wrong?").fill("We had 430.")
    press(rival, "Send to an organizer")
    sees(rival, "An organizer has been asked to rule.")
    organiser.goto("/")
    press(organiser, "1 to decide")
    look(organiser, "desk")
    press(organiser, "Decide: B vs. A, Round 1")
    press(organiser, "Rule otherwise")
    organiser.get_by_role("spinbutton", name="B").fill("430")
    organiser.get_by_label("Reason").fill("The sheet says 430.")
    look(organiser, "ruling")
    press(organiser, "Make the ruling")
    look(organiser, "decided")
    bob.goto(f"{scene.league.get_absolute_url()}log/")
    sees(bob, "Ruling: A beat B 512–430.")
    look(bob, "log")


def test_a_team_waiting_at_the_table_is_offered_the_forfeit(browse):
    scene = Scene("AB", grace_minutes=0, first_round=wall_time(days=1))
    match = scene.match("A", "B")
    for name in ("a1", "a2"):
        page = browse(user(name), viewport=PHONE)
        page.goto(match.get_absolute_url())
        press(page, "Go to the table")
        TablePage(page).ready()
    expect(page.locator("#host-panel")).to_contain_text("It starts as soon as all four are ready")
    wait_until(lambda: ready_ends(scene.match("A", "B"), timezone.now()), what="the team to be ready")
    actions.move_match(scene.organiser, match, timezone.now())
    press(page, "Take the forfeit")
    expect(page.locator("#host-panel")).to_contain_text("B must be ready by")
    look(page, "no-show")
    press(page, "Keep waiting instead")
    expect(page.get_by_role("button", name="Take the forfeit")).to_be_visible()


@pytest.fixture
def in_play(transactional_db):
    """A double knockout, half played, by people and plain names."""
    scene = Scene("", start=False, format="double_knockout", league={"description": "Friendly, on weekday evenings."})
    for name, *players in TEAMS[:6]:
        actions.enter_team(scene.organiser, scene.season, name, [actions.Entrant(name=each) for each in players])
    scene.enter("Kings")
    actions.start_season(scene.organiser, scene.season)
    for _ in range(2):
        for pair in scene.unplayed():
            scene.win(*reversed(pair))
    return scene


def test_the_other_league_pages_are_accessible(browse, in_play):
    scene, page = in_play, browse(user("olga"))
    league, season = scene.league.get_absolute_url(), scene.season.get_absolute_url()
    team, match = scene.team("Kings").get_absolute_url(), scene.season.matches.unplayed()[0].get_absolute_url()
    pages = {
        "list": "/leagues/",
        "overview": league,
        "players": f"{league}players/",
        "member": scene.member("Ann Lee").get_absolute_url(),
        "bracket": season,
        "embed": f"{season}embed/schedule/",
        "team": team,
        "withdraw": f"{team}withdraw/",
        "substitute": f"{match}substitute/",
    }
    own = {"player": "/players/kings1/", "my-matches": "/matches/", "email": "/notices/email/"}
    for reader, paths in ((page, pages), (browse(user("kings1")), own)):
        for name, path in paths.items():
            assert reader.goto(path).ok
            look(reader, name)
