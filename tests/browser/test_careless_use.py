"""Two phones, slow replies, pages left open and changes of mind."""

import time

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.urls import reverse
from playwright.sync_api import expect

from games.engine import Seat
from games.pads import actions as pads
from games.table.moves import Cover
from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.match_pads.actions import match_pad
from leagues.models import League
from spades_site.accounts.models import Token, User
from tests.browser.table_scenes import casual_game, deal, make_moves, sit
from tests.browser.tools import PHONE, assert_accessible, follow, press, screenshot
from tests.leagues.scenes import Scene, fresh, user
from tests.support.people import PASSWORD

SMALL = {"width": 320, "height": 568}
LONG = "Hearts of the Old Town Social and Benevolent Club, 2nd Team"


@pytest.fixture
def phone(browse):
    def open_at(name, place, then="", size=PHONE):
        page = browse(name and user(name), viewport=size)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto((place if isinstance(place, str) else place.get_absolute_url()) + then)
        return page

    return open_at


def shows(page, text, picture):
    expect(page.get_by_text(text).first).to_be_in_viewport()
    screenshot(page, f"careless-{picture}", full_page=False)
    assert_accessible(page)


def fill_result(page, home, away):
    page.locator("[name=home_1]").fill(str(home))
    page.locator("[name=away_1]").fill(str(away))


def test_a_match_with_two_browsers_for_each_role_acting_out_of_turn(phone):
    scene = Scene("B", start=False)
    actions.enter_team(scene.organiser, scene.season, LONG, [Entrant(member=scene.join(n).pk) for n in ("a1", "a2")])
    actions.start_season(scene.organiser, scene.season)
    match = scene.match(LONG, "B")
    reporter, partner, organizer, deputy = (phone(name, match, "result/") for name in ("a1", "a2", "olga", "olga"))
    send = "main form button.primary"

    fill_result(reporter, 500, 400)
    follow(reporter.locator(send).first)
    expect(reporter).to_have_url(match.get_absolute_url())
    first, second = phone("b1", match, size=SMALL), phone("b2", match)
    fill_result(partner, 500, 0)
    follow(partner.locator(send).first)
    shows(partner, "Your page showed", "stale-form")
    expect(partner.locator("[name=away_1]")).to_have_value("0")
    follow(partner.locator(send).first)
    expect(partner).to_have_url(match.get_absolute_url())

    press(first, "Confirm this result")
    shows(first, "Your page showed", "stale-button")
    assert fresh(match).status == "reported"
    first.goto(match.get_absolute_url())
    press(first, "Confirm this result")
    expect(first.get_by_role("button", name="Confirm this result")).to_be_hidden()
    press(second, "Confirm this result")
    expect(second.locator(".changes")).to_contain_text("Final")

    for page in (organizer, deputy):
        fill_result(page, 100, 500)
        follow(page.locator(send).first)
        expect(page.locator(".changes")).to_contain_text("500–0")
    assert (fresh(match).status, fresh(match).home_points, fresh(match).away_points) == ("final", 500, 0)


def test_a_second_phone_does_not_score_over_a_nil_that_it_has_not_seen(phone):
    key = match_pad(Scene("AB", venue="in_person").match("A", "B")).key
    pads.record_bids(key, {"N": 3, "E": 3, "S": 4, "W": 3})
    page = phone(None, f"/pads/{key}/")
    page.route("**/*?unless=*", lambda route: route.fulfill(status=204))
    pads.record_bids(key, {"N": "nil", "E": 3, "S": 4, "W": 3})
    for seat, tricks in {"N": 3, "E": 3, "S": 4, "W": 3}.items():
        page.locator(f"[name='tricks-{seat}'][value='{tricks}']").check(force=True)
    with page.expect_response(lambda answer: answer.status == 409):
        page.get_by_role("button", name="Score the hand").click()
    page.unroute("**/*?unless=*")
    shows(page, "Two phones disagree on the bids of hand 1", "stale-pad")
    assert pads.open_pad(key).pad.hands == []


def test_a_double_tap_on_a_slow_line_makes_one_league_and_a_reload_one_token(phone):
    page = phone("ann", reverse("leagues:create"))
    page.get_by_label("Name", exact=False).first.fill("Tuesday Spades")

    def reply_late(route):
        answer = route.fetch(url=route.request.url.replace("spades.test", "127.0.0.1"), max_redirects=0)
        time.sleep(0.7)
        route.fulfill(response=answer)

    page.route(page.url, reply_late)
    page.locator("main form button.primary").dblclick(delay=100)
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesday Spades")
    assert League.objects.count() == 1

    page.goto("/accounts/profile/")
    page.locator("form[action$='/tokens/'] [name=name]").fill("My script")
    press(page, "Make a token")
    shows(page, "Copy your new token now", "token")
    page.reload()
    assert Token.objects.count() == 1


def test_an_organizer_is_asked_before_a_correction_redraws_the_final(phone):
    scene = Scene("ABCD", accounts=False, format="knockout")
    scene.win("A", "D")
    scene.win("B", "C")
    page = phone("olga", semifinal := scene.match("A", "D"), "ruling/")
    page.get_by_label("Reason").fill("The slip was the wrong way round.")
    fill_result(page, *((300, 500) if semifinal.home.name == "A" else (500, 300)))
    follow(page.locator("main form button.primary").first)
    shows(page, "will be canceled and drawn again", "ask-first")
    assert scene.unplayed() == [["A", "B"]]
    press(page, "Go ahead")
    shows(page, "so tell them yourself", "who-was-told")
    assert scene.unplayed() == [["B", "D"]]


def test_a_preset_keeps_typed_rules_and_a_refused_form_opens_at_its_error(phone):
    page = phone("ann", reverse("games:new"))
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    nil, target = page.locator("[data-option=nil_value]"), page.locator("[data-option=target]")
    nil.fill("60")
    page.locator(".rules-form [type=radio][value=quick]").check()
    expect(nil).to_have_value("60")
    expect(target).not_to_have_value("500")
    press(page, "Undo my changes")
    expect(nil).not_to_have_value("60")

    nil.fill("-5")
    page.locator("main form:has(.rules-form)").evaluate("(form) => { form.noValidate = true; form.requestSubmit(); }")
    expect(page.locator(".errorlist").first).to_be_in_viewport()
    screenshot(page, "careless-rules-error", full_page=False)


def test_a_host_frees_seats_and_an_invitation_can_be_declined(browse, phone, ann, bob):
    game = casual_game(ann, N=bob, E=user("a_stranger_with_a_long_name"))
    host, guest = sit(browse, ann, game, viewport=SMALL), sit(browse, bob, game, viewport=PHONE)
    home = phone("a_stranger_with_a_long_name", "/")
    shows(home, "is holding a seat for you", "invitation")
    screenshot(host.page, "careless-seats", full_page=False)
    assert_accessible(host.page)

    press(home, "Decline")
    expect(host.button("Bot: East")).to_be_visible()
    host.seat("W").get_by_role("button", name="Remove").click()
    expect(host.button("Bot: West")).to_be_visible()
    host.button("Remove bob").click()
    host.button("Yes, free it").click()
    expect(guest.page.get_by_text("You no longer have a seat at this table.")).to_be_visible()
    screenshot(guest.page, "careless-seat-lost", full_page=False)


def test_the_last_person_at_a_casual_table_can_end_it(browse, ann, bob):
    table = sit(browse, ann, make_moves(deal(casual_game(ann, N=bob)), Cover(Seat.N)), viewport=PHONE)
    table.menu("Cancel game")
    table.button("Yes, cancel it").click()
    expect(table.page.locator("#result")).to_contain_text("The game was canceled")


def test_a_team_that_wins_by_forfeit_reads_that_it_won(browse):
    scene = Scene("AB")
    match = scene.match("A", "B")
    table = sit(browse, user("a1"), actions.match_game(user("a1"), match), viewport=PHONE)
    scene.rule("A", "B", "forfeit", winner="home" if match.home.name == "A" else "away")
    expect(table.page.locator("#result")).to_contain_text("You win!")
    screenshot(table.page, "careless-forfeit", full_page=False)


def test_a_mailed_link_into_a_private_league_leads_through_sign_in_to_its_match(phone):
    scene = Scene("AB", league={"visibility": "private"}, best_of=3)
    games = [GameScore(500, 490), GameScore(56, 500), GameScore(501, 500)]
    match = actions.record_result(scene.organiser, scene.match("A", "B"), games)
    # The server does not know the tests' quick hash.
    User.objects.filter(username="a1").update(password=PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1))
    page = phone(None, match)
    page.locator("[name=login]").fill("a1")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page).to_have_url(match.get_absolute_url())
    expect(page.locator("main")).not_to_contain_text("1490")
    screenshot(page, "careless-series")
