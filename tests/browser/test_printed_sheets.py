"""The printed sheet, as it comes out of the printer."""

import os
import re
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from django.urls import reverse
from playwright.sync_api import expect

from games.engine import Ruleset
from leagues import actions
from leagues.actions import Entrant
from tests.browser.tools import PHONE, assert_accessible
from tests.leagues.scenes import Scene

WORDIEST = {
    "preset": "classic",
    "max_hands": 20,
    "time_limit_minutes": 45,
    "sets_to_lose": 3,
    "deck": "jokers_two_deuces",
    "min_team_bid": 4,
    "ten_bid": {"made": 200, "set": 100},
    "first_hand": "bids_itself",
    "boston": "wins",
}
LONG_NAMES = {
    "Greater Mount Zion Missionary Baptist Usher Board No. 2": (
        "Marguerite Featherstonehaugh-Okonkwo",
        "Marguerite Vanderbilt-Abernathy",
    ),
    "Not Your Grandmother’s Spades Team (She Is Better)": ("Christopher Castellanos Jr.", "Bo Li"),
}
DOTS_PER_INCH = 100
"""Coarser than a phone's camera sees a page."""
LOWEST_ROW_MM = 6


def hall(teams, rules, league="Library Spades Club", **settings):
    league = {"name": league, "rules": Ruleset.parse(rules)}
    scene = Scene("", start=False, venue="in_person", league=league, **settings)
    for team, players in teams.items():
        actions.enter_team(scene.organiser, scene.season, team, [Entrant(name=name) for name in players])
    actions.start_season(scene.organiser, scene.season)
    return scene


def printed(page, name, paper="Letter"):
    """Each page of the PDF, as its picture and its text without spaces."""
    pages = [
        (each.render(DOTS_PER_INCH / 72).to_pil(), squeezed(each.get_textpage().get_text_range()))
        for each in pypdfium2.PdfDocument(page.pdf(format=paper))
    ]
    if folder := os.environ.get("SCREENSHOTS"):
        pages[0][0].save(Path(folder) / f"printed-{name}.png")
    return pages


def squeezed(text):
    return re.sub(r"[\s\-\ufffe\x02]", "", text)


def test_a_match_is_kept_over_plain_http_from_the_code_on_its_printed_sheet(browse):
    scene = hall(LONG_NAMES, {"preset": "cookout"})
    match = scene.season.matches.in_full().get()
    organizer = browse(scene.organiser)
    organizer.goto(reverse("sheets:match", args=[match.pk]))
    assert_accessible(organizer)
    ((picture, text),) = printed(organizer, "cookout")
    assert all(squeezed(words) in text for words in ("Bid Blind? Books Points Adjust Score", "Bids itself"))
    (code,) = zxingcpp.read_barcodes(picture)

    phone = browse(viewport=PHONE)
    phone.goto(code.text)
    assert (code.text[:7], phone.evaluate("isSecureContext")) == ("http://", False)
    books = phone.get_by_role("radiogroup", name=f"{match.home}: books", exact=True)
    books.get_by_label("13", exact=True).check()
    phone.get_by_role("button", name="Score the hand").click()
    phone.get_by_role("button", name="Send the result").click()
    expect(phone.get_by_role("heading", name="The result counts")).to_be_visible()
    assert list(match.games.values_list("home", "away")) == [(130, 0)]


def test_long_names_are_printed_whole(browse):
    scene = hall(LONG_NAMES, {})
    page = browse(scene.organiser)
    page.goto(reverse("sheets:round", args=[scene.season.pk, 1]))
    ((_, text),) = printed(page, "long-names")
    names = [name for team, players in LONG_NAMES.items() for name in (team, *players)]
    assert [name for name in names if squeezed(name) not in text] == []
    assert sorted(page.locator(".paper-bidder").all_inner_texts()) == ["BL", "CCJ", "MF", "MV"]


def test_a_sheet_is_one_page_of_a4_or_letter_even_with_the_longest_names_and_rules(browse):
    names = [f"{letter} " + "Wm" * 29 for letter in "ABCDEFGHIJKLMN"]
    teams = {names[first]: names[first + 1 : first + 3] for first in (0, 3, 6, 9)}
    scene = hall(teams, WORDIEST, league=names[12], name=names[13], best_of=3)
    page = browse(scene.organiser)
    match = reverse("sheets:match", args=[scene.season.matches.first().pk])
    for path, count in {"/score-sheet/": 1, match: 1, reverse("sheets:round", args=[scene.season.pk, 1]): 2}.items():
        page.goto(path)
        assert [len(printed(page, "longest", paper)) for paper in ("A4", "Letter")] == [count] * 2
    page.emulate_media(media="print")
    parts = (".paper", ".paper-link", ".paper tbody tr:last-child")
    sheet, last_line, row = (page.locator(part).first.bounding_box() for part in parts)
    assert last_line["y"] + last_line["height"] == pytest.approx(sheet["y"] + sheet["height"], abs=1)
    assert row["height"] * 25.4 / 96 >= LOWEST_ROW_MM
    assert page.evaluate("[...document.querySelectorAll('.paper *')].every(e => e.scrollWidth <= e.clientWidth + 1)")
