from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games import actions
from games.actions import Player
from games.engine import Ruleset, Seat
from games.models import ChatLine, Game
from games.records import store
from spades_site.accounts.guests.actions import GUESTS_AN_HOUR, KEPT_FOR, clear_absent_guests
from spades_site.accounts.models import User
from tests.browser.table_scenes import casual_game, deal
from tests.support.pages import Page
from tests.support.people import PASSWORD, client_for, make_guest

pytestmark = pytest.mark.django_db
SIGN_UP = {"username": "mae", "email": "mae@example.com", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def mae():
    return make_guest("Aunt Mae")


def arrive(client, name="Aunt Mae", **options):
    return client.post("/api/v1/guests/", {"name": name}, "application/json", **options)


def account(client):
    return client.get("/api/v1/account/").json()


def names(game):
    return [place.marked_name for place in game.places.filter(bot="").order_by("seat")]


def test_a_name_and_the_sign_up_pages_token_make_a_guest():
    client = Client(enforce_csrf_checks=True)
    client.get("/accounts/signup/")
    assert arrive(client).status_code == 403
    headers = {"X-CSRFToken": client.cookies["csrftoken"].value}
    answer = arrive(client, " Zoë  李 ", headers=headers)
    assert (answer.status_code, answer.json()) == (201, {"username": User.objects.get().username, "name": "Zoë 李"})
    game = client.post("/api/v1/games/", {}, "application/json", headers=headers).json()
    assert (game["seats"]["S"]["name"], game["seats"]["S"]["guest"]) == ("Zoë 李", True)


@pytest.mark.parametrize("name", ["", "  ", "\u200b\u202e", "x" * 61, "a\x07", None, ["Mae"]])
def test_a_name_that_cannot_be_shown_makes_nobody(client, name):
    answer = arrive(client, name)
    assert (answer.status_code, list(answer.json()), User.objects.count()) == (400, ["name"], 0)


def test_asking_twice_makes_one_guest(client):
    first, second = arrive(client).json(), arrive(client, "Mae").json()
    assert (second, User.objects.count()) == ({"username": first["username"], "name": "Mae"}, 1)


def test_an_account_is_not_signed_out_for_a_guest(ann):
    client = client_for(ann)
    assert (arrive(client).status_code, account(client)["username"]) == (400, "ann")


def test_guests_can_share_a_name_with_anyone_and_are_marked(ann):
    game = actions.create_casual_game(ann, Ruleset(), {Seat.S: Player(ann)})
    for _ in range(2):
        Page.open(None, game).press("Sit down", name="ann")
    assert "ann (guest), ann (guest)" in Page.open(ann, "/play/").text
    assert names(game) == ["ann (guest)", "ann (guest)", "ann"]


def test_one_network_makes_only_so_many_guests_in_an_hour(time_machine):
    assert {arrive(Client()).status_code for _ in range(GUESTS_AN_HOUR)} == {201}
    time_machine.move_to(timezone.now() + timedelta(minutes=30))
    assert arrive(Client()).status_code == 429
    page = Page.open(None, "/").press("Play now", name="Late")
    assert (page.status, page.soup.select_one("[name=name]")["value"]) == (429, "Late")
    assert arrive(Client(), REMOTE_ADDR="192.0.2.7").status_code == 201
    time_machine.move_to(timezone.now() + timedelta(minutes=31))
    assert arrive(Client()).status_code == 201


def test_a_refused_name_is_asked_for_again_and_the_game_still_follows():
    refused = Page.open(None, "/").press("Play now", name=" ")
    assert "Type a name" in refused.text
    assert refused.press("Continue", name="Mae").path == Game.objects.get().get_absolute_url()


def test_a_visitor_who_sets_up_a_game_gives_only_a_name():
    link = Page.open(None, "/play/").soup.find("a", string="Set up a game with friends")["href"]
    client = Client()
    Page(client, client.post(link, {"name": "Mae"}, follow=True)).press("Open the table")
    assert Game.objects.get().creator.name == "Mae"


@pytest.mark.parametrize("onward", ["https://elsewhere.example/", "//elsewhere.example/", "home"])
def test_the_name_page_leads_only_to_this_site(client, onward):
    assert client.post(f"/play/name/?next={onward}", {"name": "Mae"})["Location"] == "/play/"


def test_a_tables_link_says_who_invites_to_what(mae):
    game = actions.create_casual_game(mae, Ruleset.parse({"preset": "jokers"}), {Seat.S: Player(mae)})
    preview = {tag["property"]: tag["content"] for tag in Page.open(None, game).soup.select("meta[property]")}
    assert preview["og:title"] == "Aunt Mae (guest) invites you to play Spades"
    assert preview["og:description"].startswith("Rules: Jokers. 3 seats open.")


def test_the_first_to_sit_is_the_hosts_partner(ann):
    game = actions.create_casual_game(ann, Ruleset(), {Seat.E: Player(ann)})
    Page.open(None, game).press("Sit down", name="Mae")
    assert game.places.get(name="Mae").seat == "W"


def test_someone_too_late_for_a_seat_is_told_so(ann, bob):
    game = casual_game(ann, N=None)
    page = Page.open(None, game)
    actions.take_seat(bob, game)
    assert "Every seat at this table is taken." in page.press("Sit down", name="Mae").text
    deal(game)
    assert "That game has begun" in page.press("Sit down", name="Mae B.").text


def test_a_guest_is_told_to_sign_up_and_then_goes_on(mae):
    page = Page.open(mae, "/leagues/new/")
    assert page.status == 403
    sign_up = Page(page.client, page.client.get(page.soup.select_one("main .primary")["href"]))
    onward = sign_up.press("Create my account", **SIGN_UP)
    assert (onward.status, onward.path) == (200, "/leagues/new/")


def test_signing_up_keeps_the_name_and_the_seats_and_ends_the_guests_session(mae):
    game, client, copy = deal(casual_game(mae)), client_for(mae), Client()
    copy.cookies["sessionid"] = client.cookies["sessionid"].value
    client.post("/accounts/signup/", SIGN_UP)
    seat = client.get("/api/v1/games/").json()["results"][0]["seats"]["S"]
    assert (seat["name"], seat["username"], seat["guest"]) == ("Aunt Mae", "mae", False)
    assert store.load(game).seat_of(User.objects.get().pk) is Seat.S
    assert client.post("/api/v1/tokens/", {"name": "Mine"}, "application/json").status_code == 201
    assert copy.get("/api/v1/account/").status_code == 401


def test_a_refused_sign_up_leaves_the_guest_as_they_were(mae):
    client = client_for(mae)
    client.post("/accounts/signup/", SIGN_UP | {"password2": "another"})
    assert (account(client)["guest"], account(client)["username"]) == (True, mae.username)


def test_signing_in_moves_the_games_to_the_account_in_mid_hand(mae, ann):
    over, playing, client = casual_game(mae), deal(casual_game(mae)), client_for(mae)
    actions.close_game(over)
    before = store.load(playing)
    client.post("/accounts/login/", {"login": "ann", "password": PASSWORD})
    after = store.load(playing)
    assert (after.seat_of(ann.pk), after.game, after.entropy) == (Seat.S, before.game, before.entropy)
    assert (names(over), names(playing), list(User.objects.all())) == (["ann"], ["ann"], [ann])
    assert Game.objects.filter(creator=ann).count() == 2


def test_signing_in_gives_nobody_a_second_seat_at_one_table(mae, ann):
    game = deal(casual_game(mae, E=ann))
    client_for(mae).post("/accounts/login/", {"login": "ann", "password": PASSWORD})
    assert (store.load(game).seat_of(ann.pk), names(game)) == (Seat.E, ["ann", "Former player"])


def test_a_guest_is_warned_before_signing_out_and_then_holds_no_seat(mae, ann):
    game = casual_game(ann, N=mae)
    assert not Page.open(mae, "/accounts/profile/").soup.select("form[action='/accounts/logout/']")
    warning = Page.open(mae, "/accounts/logout/")
    assert "A guest cannot sign in again." in warning.text
    warning.press("Sign out for good")
    assert names(game) == ["ann"]


def test_a_guest_can_set_no_address_or_password(mae):
    client = client_for(mae)
    assert client.post("/api/v1/account/", {"email": "m@example.com"}, "application/json").status_code == 403
    client.post("/accounts/profile/", {"name": "Mae", "email": "m@example.com"})
    client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    mae.refresh_from_db()
    assert (mae.name, mae.email, mae.has_usable_password()) == ("Mae", "", False)


def test_a_guest_erases_their_name_without_a_password(mae, ann):
    game = deal(casual_game(ann, N=mae))
    Page.open(mae, "/accounts/delete/").press("Delete my account")
    assert (names(game), list(User.objects.all())) == (["Former player", "ann"], [ann])


def test_a_guest_who_stays_away_goes_with_their_own_games_and_nobody_elses(mae, ann):
    shared, waiting = deal(casual_game(mae, N=ann)), casual_game(ann, N=mae)
    for game in [shared, *(casual_game(mae) for _ in range(4))]:
        actions.close_game(game)
    ChatLine.objects.create(game=shared, user=ann, name="ann", text="Good game")
    User.objects.update(last_login=timezone.now())
    clear_absent_guests(timezone.now() + KEPT_FOR - timedelta(hours=1))
    assert Game.objects.count() == 6
    for _ in range(2):
        clear_absent_guests(timezone.now() + KEPT_FOR)
    assert (list(User.objects.all()), set(Game.objects.all())) == ([ann], {shared, waiting})
    assert (names(shared), names(waiting), shared.chat.count()) == (["ann", "Aunt Mae (guest)"], ["ann"], 1)
    assert Page.open(ann, f"/games/{shared.pk}/replay/").status == 200


def test_a_guest_who_keeps_coming_outlasts_the_session_that_they_began_with(client, time_machine):
    arrive(client)
    for _ in range(3):
        time_machine.move_to(timezone.now() + KEPT_FOR - timedelta(days=1))
        clear_absent_guests(timezone.now())
        assert account(client)["name"] == "Aunt Mae"


def test_with_guests_off_none_is_made_and_no_page_asks_for_a_name(settings, client, ann):
    settings.GUESTS = False
    game = casual_game(ann, N=None)
    assert arrive(client).status_code == 403
    for path in ("/play/now/", "/play/name/", f"/games/{game.pk}/sit/"):
        assert client.post(path, {"name": "Mae"})["Location"].startswith("/accounts/login/")
    for path in ("/", "/play/", "/play/new/", "/play/name/", game):
        page = Page.open(None, path)
        assert not page.soup.select("input[name=name], a[href^='/play/name/']")
        assert "no account is needed" not in str(page.soup).lower()
    assert list(User.objects.all()) == [ann]


def test_with_guests_off_one_from_before_can_only_sign_up(settings, mae):
    game, client = casual_game(mae), client_for(mae)
    settings.GUESTS = False
    assert client.post("/api/v1/games/", {}, "application/json").status_code == 403
    client.post("/accounts/signup/", SIGN_UP)
    assert game.places.get(seat="S").user.username == "mae"
