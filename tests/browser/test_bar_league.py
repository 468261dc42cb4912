"""A bar's league: 14 teams, five tables, two start times a night, two holidays, a late team and a snow day."""

import csv
from collections import Counter
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from leagues import actions
from leagues.actions import GameScore
from leagues.models import Season
from tests.browser.test_leagues import enter_results, look, sees
from tests.browser.tools import PHONE, press

TEAMS = [
    *("Aces High", "Bag Ladies", "Cut and Run", "Desperandum", "Even Money", "Follow Suit", "Going Nil"),
    *("Hearts of the Old Town Social Club", "In the Books", "Jokers Wild", "Kitchen Table", "Low Spade"),
    *("Making Bid", "No Reneging"),
]
FIRST_NAMES, LAST_NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus"), ("Lee", "Ray", "Young", "Ross")


def forms_export(path):
    people = iter(f"{first} {last}" for last in LAST_NAMES for first in FIRST_NAMES)
    with path.open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Timestamp", "Email Address", "What is your team name?", "Your name", "Partner's name"])
        for number, team in enumerate(TEAMS):
            sheet.writerow(["1/9/2027 18:04:11", f"captain{number}@example.org", team, next(people), next(people)])
    return path


def play_through(organiser, season, last_round):
    """The team whose name comes first wins."""
    for match in season.matches.unplayed().filter(round__number__lte=last_round).in_full():
        points = (512, 340) if match.home.name < match.away.name else (340, 512)
        actions.record_result(organiser, match, [GameScore(*points)])


def spoken(day):
    return f"{day:%A, %B} {day.day}"


def test_a_bar_league_runs_from_a_forms_export_to_a_champion(browse, ann, tmp_path):
    league = actions.create_league(ann, name="The Anchor Tuesday Spades", time_zone="America/New_York")
    weeks = [timezone.now().date() + timedelta(weeks=number) for number in range(1, 20)]
    page = browse(ann, viewport=PHONE, timezone_id="America/New_York")
    page.goto(league.get_absolute_url())
    press(page, "Open a season")
    assert page.locator("[data-setting]:visible").count() == 4
    page.get_by_label("In person").check()
    page.get_by_label("First round").fill(f"{weeks[0]}T19:00")
    page.get_by_text("Calendar", exact=True).click()
    for place, time in enumerate(("19:00", "20:30")):
        page.get_by_label("Start time", exact=True).nth(place).fill(time)
    for place, day in enumerate((weeks[3], weeks[5], weeks[8])):
        page.get_by_label("Date to skip", exact=True).nth(place).fill(str(day))
    page.get_by_role("button", name="Remove this date to skip").nth(1).click()
    page.get_by_label("Number of tables").fill("5")
    page.get_by_text("Playoffs", exact=True).click()
    page.get_by_label("Teams in the playoffs").fill("4")
    look(page, "bar-form")
    press(page, "Open the season")

    press(page, "Import a spreadsheet")
    page.get_by_label("Spreadsheet").set_input_files(forms_export(tmp_path / "Sign-up (Responses).csv"))
    press(page, "Preview")
    press(page, "Import 14 teams")
    press(page, "Start the season")
    sees(page, f"the season takes 10 nights and ends on {spoken(weeks[11])}")
    expect(page.get_by_text("No play")).to_have_count(2)
    look(page, "bar-start")
    press(page, "Start the season")
    enter_results(page, 5)
    season = Season.objects.get(league=league)
    play_through(ann, season, 4)

    page.locator("summary", has_text="More").click()
    press(page, "Teams")
    press(page, "Add a late team")
    page.get_by_label("Team name").fill("Zero Books")
    for place, name in enumerate(("Zed Hall", "Zia Moss"), 1):
        page.get_by_label(f"Player {place}'s name").fill(name)
    press(page, "Enter the team")
    sees(page, f"Zero Books will get 14 make-up matches, and the last round will be on {spoken(weeks[12])}")
    look(page, "bar-late-asks")
    press(page, "Go ahead")
    expect(page.locator(".matches > li")).to_have_count(14)
    look(page, "bar-late")
    play_through(ann, season, 6)

    other_phone = browse(ann, viewport=PHONE)
    for each in (other_phone, page):
        each.goto(season.calendar_path)
        press(each, f"Cancel {weeks[4]:%B} {weeks[4].day}")
    page.get_by_label("Reason").fill("Snow.")
    look(page, "bar-snow")
    page.get_by_role("button", name="Cancel the night").dblclick()
    sees(page, f"ends on {spoken(weeks[13])}")
    look(page, "bar-calendar")
    press(other_phone, "Cancel the night")
    sees(other_phone, "Your page showed")
    ends = season.matches.values_list("starts_at", "home", "away")
    assert set(Counter((time, team) for time, *teams in ends for team in teams).values()) == {1}

    play_through(ann, season, 21)
    page.reload()
    press(page, "Confirm the playoff seeds")
    press(page, "Draw the playoffs")
    enter_results(page, 2)
    enter_results(page, 1)
    sees(page, "Champion: Aces High")
