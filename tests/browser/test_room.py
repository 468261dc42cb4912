"""The projector from the back of a hall, and a season on a phone, measured."""

from pathlib import Path

from playwright.sync_api import expect

from leagues import actions
from leagues.actions import Entrant
from tests.browser.tools import PHONE, assert_accessible, press, screenshot
from tests.leagues.scenes import Scene, wall_time

SCREEN = (Path(__file__).parent / "projector_screen.js").read_text()
ORDINARY = ["Nil Desperandum", "Hearts of the Old Town Social Club", "Margaret Okafor & Chris Vanderbilt", "Bag Ladies"]
PLACES = ["Northside", "Harbor", "Lucky", "Blind", "Old", "Golden", "Midnight", "Silent"]
KINDS = ["Jokers", "Cardsharps", "Queens", "Bidders", "Dealers", "Trumps", "Sandbaggers", "Troubadours"]
NAMES = ORDINARY + [f"{place} {kind}" for place in PLACES for kind in KINDS]
LEAGUE = {"name": "Tuesday Night Spades at the Anchor and Hope Public House", "color": "#f2c230"}


def hall(teams, **settings):
    settings = {"name": "Winter Season 2027, the Ten-Week League", "first_round": wall_time(minutes=5)} | settings
    scene = Scene("", start=False, league=LEAGUE, venue="in_person", **settings)
    for number, name in enumerate(NAMES[:teams]):
        actions.enter_team(scene.organiser, scene.season, name, [Entrant(name=f"{seat}{number}") for seat in "ns"])
    actions.start_season(scene.organiser, scene.season)
    return scene


def check_wall(wall, scene, kind, most_screens):
    """Every team is on a screen of that kind, whole, in type of at least a fortieth of the screen's height."""
    for width, height in ((1920, 1080), (1366, 768)):
        wall.set_viewport_size({"width": width, "height": height})
        wall.goto(f"{scene.season.get_absolute_url()}projector/")
        count, names = int(wall.text_content("#position").split()[-1]), []
        assert count <= most_screens
        for _ in range(count):
            seen = wall.evaluate(SCREEN)
            assert (seen["broken"], seen["cutOff"], seen["scrolls"]) == ([], [], False)
            assert seen["filled"] > 0.75
            names += seen["names"]
            wall.keyboard.press("ArrowRight")
        assert {name["text"] for name in names if name["kind"] == kind} == {
            str(each) for each in scene.season.teams.all()
        }
        assert min(name["size"] for name in names) >= height / 40
    screenshot(wall, f"projector-{kind}-{scene.season.teams.count()}")


def check_phone(phone, scene):
    for size in (PHONE, {"width": 320, "height": 568}):
        phone.set_viewport_size(size)
        phone.goto(scene.season.get_absolute_url())
        assert phone.locator(".standings tbody tr").first.bounding_box()["y"] < size["height"] / 3
        assert phone.evaluate("document.documentElement.scrollWidth") == size["width"]
    press(phone, "Schedule")
    with phone.expect_navigation():
        phone.get_by_label("Team to show").select_option(label="Bag Ladies")
    expect(phone.locator(".match")).to_have_count(13)
    assert_accessible(phone)


def test_the_wall_and_a_phone_show_a_season_with_nothing_broken_or_out_of_sight(browse):
    wall, bar = browse(), hall(14, start_times=["19:00", "20:30"], table_limit=5, playoff_teams=4)
    check_phone(browse(bar.organiser, has_touch=True), bar)
    check_wall(wall, bar, "placings", 1)
    assert_accessible(wall)
    check_wall(wall, hall(6), "placings", 1)
    check_wall(wall, hall(32, divisions=4), "placings", 2)
    check_wall(wall, hall(14, format="knockout"), "bracket", 1)
    check_wall(wall, large := hall(64, format="swiss", rounds=3), "placings", 4)

    wall.clock.install()
    wall.reload()
    expect(wall.locator("#position")).to_contain_text("1 of")
    actions.rename_team(large.organiser, large.team("Bag Ladies"), "Bag Gentlemen")
    wall.clock.run_for(13_000)
    expect(wall.locator("#position")).not_to_contain_text("1 of")
    expect(wall.locator("#source")).to_contain_text("Bag Gentlemen")


def test_two_phones_at_the_door_agree_on_who_has_paid(browse):
    scene = Scene("AB", accounts=False, start=False)
    one, other = (browse(scene.organiser, viewport=PHONE) for _ in range(2))
    for phone in (one, other):
        phone.goto(f"{scene.season.get_absolute_url()}paid/")
    one.get_by_role("checkbox", name="a1").dblclick()
    expect(other.get_by_role("checkbox", name="a1")).to_be_checked()
    expect(other.get_by_text("1 of 2 paid")).to_be_visible()
    assert scene.team("A").paid
    assert_accessible(other)

    one.context.set_offline(True)
    one.get_by_role("checkbox", name="b1").click()
    expect(one.get_by_role("checkbox", name="b1")).to_contain_text("Not saved")
    expect(one.get_by_role("checkbox", name="b1")).not_to_be_checked()
