"""A league's color and venue."""

import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from icalendar import Calendar

from leagues import actions
from leagues.drawings import colors
from tests.leagues.scenes import Scene, user
from tests.support.pages import Page
from tests.support.people import api_for, client_for
from tests.support.server import ROOT

db = pytest.mark.django_db
VENUE = "The Anchor; 12 Harbor St, <b>Baltimore</b>"
TOKENS = (ROOT / "spades_site/static/site/tokens.css").read_text()


def token(name):
    """By day and by night."""
    return re.findall(rf"--{name}: (#\w+);", TOKENS)


def test_contrast_is_measured_as_wcag_does():
    assert [round(colors.contrast(ink, "#ffffff"), 2) for ink in ("#000000", "#767676", "#ff0000")] == [21, 4.54, 4]


@given(st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}"))
@example("#ffffff")
@example("#000000")
@example("#ffff00")
@example("#0000ff")
@example("#777777")
def test_words_can_be_read_in_and_on_any_color(color):
    shades = colors.palette(color)
    pairs = [(shades.on_color, shades.color)]
    for scheme, own in enumerate((shades.light, shades.dark)):
        backgrounds = [own.soft, *(token(name)[scheme] for name in ("page", "surface", "surface-2"))]
        pairs += [(own.accent, behind) for behind in backgrounds]
        pairs += [(own.on_accent, own.accent), (own.on_accent, own.hover)]
        pairs += [(token(name)[scheme], own.soft) for name in ("text", "muted")]
    assert min(colors.contrast(*pair) for pair in pairs) >= 4.5


@db
def test_the_api_sets_and_clears_a_color_and_a_venue():
    api = api_for(user("olga"))
    made = api.post("/api/v1/leagues/", {"name": "L", "color": "#8C1D35", "venue": " The\nAnchor "}, format="json")
    assert (made.json()["color"], made.json()["venue"]) == ("#8c1d35", "The Anchor")
    cleared = api.patch("/api/v1/leagues/l/", {"color": "", "venue": ""}, format="json")
    assert (cleared.json()["color"], cleared.json()["venue"]) == ("", "")


@db
@pytest.mark.parametrize("color", ["red", "#fff", "8c1d35", "#12345g", "#1;}a{b"])
def test_a_color_that_is_not_one_is_refused(color):
    answer = api_for(user("olga")).post("/api/v1/leagues/", {"name": "L", "color": color}, format="json")
    assert (answer.status_code, "six hexadecimal digits" in answer.text) == (400, True)


@db
def test_the_form_takes_a_swatch_or_any_color_and_keeps_it():
    scene = Scene("", start=False)
    for typed, saved in (
        ({"color": "#1a4f9c"}, "#1a4f9c"),
        ({"color": "other", "color_other": "#123456"}, "#123456"),
        ({"venue": "The Anchor"}, "#123456"),
        ({"color": ""}, ""),
    ):
        Page.open(scene.organiser, scene.league, "settings/").press("Save", **typed)
        assert scene.season.league.color == saved


@db
def test_a_leagues_pages_and_forms_link_its_color_and_its_tile_shows_it():
    scene = Scene("AB", league={"color": "#8c1d35"})
    match = scene.match("A", "B")
    for place, then in ((scene.league, ""), (scene.season, "projector/"), (match, ""), (match, "ruling/")):
        assert Page.open(scene.organiser, place, then).soup.select('link[href="/colors/8c1d35.css"]')
    assert "--league: #8c1d35;" in client_for().get("/colors/8c1d35.css").text
    assert client_for(scene.organiser).get("/colors/red.css").status_code == 404
    assert Page.open(None, "/leagues/").soup.select_one(".tile circle")["fill"] == "#8c1d35"


@db
@pytest.mark.parametrize("venue", ["in_person", "online"])
def test_the_venue_shows_beside_matches_that_are_played_there(venue):
    scene = Scene("AB", venue=venue, league={"venue": VENUE})
    places = [(scene.match("A", "B"), ""), (scene.season, "schedule/"), ("/", "")]
    assert [VENUE in Page.open(user("a1"), *place).text for place in places] == [venue == "in_person"] * 3
    assert VENUE in Page.open(None, scene.league).text


def event_of(scene):
    return Calendar.from_ical(client_for().get(f"/api/v1/seasons/{scene.season.pk}/calendar.ics").content).events[0]


@db
def test_calendars_follow_the_venue_and_keep_the_table():
    scene = Scene("AB", venue="in_person")
    before = event_of(scene)
    actions.update_league(scene.organiser, scene.league, venue=VENUE)
    after = event_of(scene)
    assert (before["location"], after["location"]) == ("Table 1", VENUE)
    assert "\nTable 1\n" in after["description"]
    assert after["sequence"] > before["sequence"]


@db
def test_an_online_match_has_no_location():
    assert "location" not in event_of(Scene("AB", league={"venue": VENUE}))
