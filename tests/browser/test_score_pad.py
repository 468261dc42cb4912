"""The score pad, the printed sheets and the Learn page."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.engine import Ruleset
from leagues import actions
from leagues.actions import Entrant
from tests.browser.pad_page import check, expect_score, key, press, save, tap
from tests.browser.tools import PHONE, screenshot
from tests.leagues.scenes import Scene


def hall(teams, rules, league="Library Spades Club", **settings):
    scene = Scene(
        "", start=False, venue="in_person", league={"name": league, "rules": Ruleset.parse(rules)}, **settings
    )
    for team, players in teams.items():
        actions.enter_team(scene.organiser, scene.season, team, [Entrant(name=name) for name in players])
    actions.start_season(scene.organiser, scene.season)
    return scene


def test_a_match_goes_from_its_printed_sheet_through_the_pad_to_the_standings(browse):
    teams = {"Aces": ("Ann", "Bo"), "Kings": ("Cy", "Di"), "Queens": ("Ed", "Flo"), "Jacks": ("Gus", "Hal")}
    scene = hall(teams, {"target": 200})
    match = scene.season.matches.in_full().get(round__number=1, table_number=1)
    north, south, east, west = (member.name for member in match.line_up.values())
    home, away = match.home.name, match.away.name

    organiser = browse(scene.organiser, viewport=PHONE)
    organiser.goto(match.round.get_absolute_url())
    press(organiser, "Print the score sheets")
    check(organiser, "sheets-round")
    link = organiser.locator(".paper-link").first.inner_text().split()[-1]

    page = browse(viewport=PHONE)
    page.goto(link)
    tap(page, "bids", {north: "Nil", south: 5, east: 4, west: 3})
    check(page, "pad-bids")
    save(page, "Save the bids")
    tap(page, "tricks", {north: 0, south: 6, east: 4})
    expect(key(page, "tricks", west, 3)).to_be_checked()
    check(page, "pad-tricks")
    save(page, "Score the hand")
    expect_score(page, "151", "70")

    for team in (home, away):
        page.get_by_label(f"one number for the bids of {team}").check()
    tap(page, "bids", {home: 6, away: 6})
    save(page, "Save the bids")
    tap(page, "tricks", {home: 7})
    save(page, "Score the hand")
    expect(page.get_by_role("status")).to_have_text(f"{home} won")
    check(page, "pad-won")

    organiser.goto(match.get_absolute_url())
    expect(organiser.get_by_text("Not sent yet")).to_be_visible()
    check(organiser, "pad-on-match")

    press(page, "Send the result")
    check(page, "pad-sent")
    press(page, "See the standings")
    expect(page.locator("tbody tr").first).to_contain_text(home)
    assert scene.table()[0] == (1, home, 1, 0)
    assert list(match.games.values_list("home", "away")) == [(212, 130)]


def test_a_kitchen_pad_survives_a_reload_takes_a_correction_and_is_watched(browse):
    page = browse(viewport=PHONE)
    page.goto("/pads/new/")
    for seat, name in {"North": "Ann", "South": "Bo", "East": "Cy", "West": "Di"}.items():
        page.get_by_placeholder(seat).fill(name)
    page.get_by_label("Classic").check()
    check(page, "pad-new")
    press(page, "Start scoring")
    watcher = browse(viewport=PHONE)
    watcher.goto(page.get_by_label("Read-only link").input_value())

    tap(page, "bids", {"Ann": 7, "Bo": 7, "Cy": 2, "Di": 1})
    page.reload()
    save(page, "Save the bids")
    expect(page.get_by_role("alert")).to_have_text("Hand 1, Ann & Bo: Partners' bids total at most 13.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    screenshot(page, "pad-refused", full_page=False)
    tap(page, "bids", {"Ann": 1, "Bo": 2})
    save(page, "Save the bids")
    tap(page, "tricks", {"Ann": 5, "Bo": 5, "Cy": 2})
    save(page, "Score the hand")
    expect(page.get_by_text("3 more bags will cost 100")).to_be_visible()
    expect_score(watcher, "37", "30")
    expect(watcher.locator("#hands")).to_contain_text("7 bags")
    check(watcher, "pad-watched")

    press(page, "Edit hand 1")
    page.get_by_text("A renege, or time was called").click()
    page.get_by_label("Cy & Di reneged").check()
    page.get_by_label("Time was called: this hand").check()
    check(page, "pad-correct")
    press(page, "Save hand 1")
    expect_score(page, "37", "−30")
    expect(page.locator(".pad-winner")).to_have_text("Ann & Bo won")
    press(page, "Change names or rules")
    check(page, "pad-change")


@pytest.mark.parametrize("name", ["learn:index", "sheets:blank"])
def test_the_open_pages_are_accessible(browse, name):
    page = browse(viewport=PHONE)
    page.goto(reverse(name))
    check(page, name.replace(":", "-"))
