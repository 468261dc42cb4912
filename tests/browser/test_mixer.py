"""A reunion's mixer in a hall: 18 pasted names, a projector, a guest's phone, a latecomer and an early leaver."""

import re

from playwright.sync_api import expect

from leagues import actions
from leagues.access import hall_path
from leagues.actions import GameScore
from leagues.match_pads.access import pad_path
from leagues.models import Season
from leagues.queries.matches import current_round
from tests.browser.test_leagues import look, sees
from tests.browser.tools import PHONE, follow, press, screenshot

NAMES = [
    *("Ann Lee", "Bob Ray", "Cy Young", "Di Ross", "Eve Stone", "Flo Park", "Gus Hill", "Hal Moss", "Ida Bell"),
    *("Jim Ortiz", "Kay Wood", "Lou Grant", "May Chen", "Ned O'Hara", "Opal Reed", "Pat Quinn", "Zoë Dubois"),
    "Wilhelmina Featherstonehaugh",
]


def matches(season):
    return list(current_round(season).matches.in_full().order_by("table_number"))


def play_round(organiser, season):
    """Each side scores by who sits on it, so that one person ends up ahead."""
    for match in matches(season):
        if match.is_unplayed:
            home, away = (
                100 + sum(2 ** (each.pk % 9) + each.pk for each in match.seated(end)) for end in ("home", "away")
            )
            actions.record_result(organiser, match, [GameScore(home, away, "home" if home >= away else "away")])


def test_eighteen_people_play_a_mixer_in_a_hall(browse, ann):
    league = actions.create_league(ann, name="Johnson Family Reunion", visibility="private")
    actions.rename_member(ann, league.members.get(), "The host")
    page = browse(ann, viewport=PHONE)
    page.goto(league.get_absolute_url())
    press(page, "Open a season")
    page.get_by_label("Mixer:").check()
    page.get_by_label("In person").check()
    screenshot(page, "mixer-form")
    press(page, "Open the season")
    press(page, "Paste or import names")
    page.get_by_label("Or paste names").fill("\n".join(NAMES))
    press(page, "Preview")
    screenshot(page, "mixer-preview")
    press(page, "Import 18 players")
    screenshot(page, "mixer-players")
    press(page, "Start the season")
    sees(page, "18 players make 4 tables, with 2 sitting out")
    page.get_by_label("Number of rounds").fill("3")
    screenshot(page, "mixer-start")
    press(page, "Start the mixer")
    sees(page, "Sitting out:")
    screenshot(page, "mixer-round")
    season = Season.objects.get()
    match = matches(season)[2]

    press(page, "Print the score sheets")
    sees(page, f"{match.north} & {match.south}")
    wall = browse(ann)
    wall.goto(f"{season.get_absolute_url()}projector/")
    row = wall.locator("#screen .seats tr").filter(has=wall.get_by_role("rowheader", name=match.west.name))
    expect(row).to_contain_text(re.compile(rf"Table 3\s+with {match.east}"))
    expect(wall.locator("#screen .seats th")).to_have_text(sorted(NAMES))
    screenshot(wall, "mixer-wall")

    guest = browse(viewport=PHONE)
    guest.goto(pad_path(match))
    sees(guest, f"{match.east} & {match.west}")
    screenshot(guest, "mixer-pad")
    guest.goto(hall_path(season))
    follow(guest.get_by_role("link", name=re.compile(f"^{match.west}")))
    card = guest.locator(".own-seat")
    expect(card).to_contain_text(re.compile(rf"Table 3\s+with {match.east}\s+against {match.north} and {match.south}"))
    look(guest, "mixer-guest")

    page.goto(f"{season.get_absolute_url()}rounds/1/")
    press(page, "Start the round")
    press(page, f"Result of {match}")
    page.get_by_label(match.home_name, exact=True).fill("310")
    page.get_by_label(match.away_name, exact=True).fill("520")
    press(page, "Save the result")
    sees(page, "The result is saved.")
    play_round(ann, season)
    expect(card).to_contain_text(re.compile(r"Round 2 of 3.*Won 1 of 1", re.DOTALL))

    leaver = matches(season)[0].south
    press(page, "Add or take out a player")
    press(page, f"Take out {leaver}")
    press(page, "Take them out")
    sees(page, "Someone who is sitting out will take the seat in Round 2")
    screenshot(page, "mixer-leaving")
    press(page, "Go ahead")
    press(page, "Add a latecomer")
    page.get_by_label("Player's name").fill("Uncle Ray")
    press(page, "Add the player")
    sees(page, "Uncle Ray is entered, and plays from the next round.")
    play_round(ann, season)
    assert season.matches.filter(round__number=3).seating([league.members.get(name="Uncle Ray")]).exists()
    play_round(ann, season)

    page.goto(season.get_absolute_url())
    expect(page.locator(".standings tbody tr")).to_have_count(19)
    stayed = page.locator(".standings tbody tr").filter(has_not_text="Left early")
    expect(page.locator(".champion")).to_contain_text(stayed.first.get_by_role("link").inner_text())
    look(page, "mixer-standings")
