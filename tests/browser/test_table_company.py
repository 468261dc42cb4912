"""Other people, and the line to them: seats, chat, agreements and lost connections."""

import json
import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.engine import PlayCard, Seat
from games.models import Game
from games.records import store
from games.table.moves import Cover, Pause
from tests.browser.table_page import CORNER, TablePage
from tests.browser.table_scenes import casual_game, deal, make_moves, play_until, sit, south_to_play
from tests.browser.tools import PHONE, assert_accessible
from tests.leagues.scenes import Scene, get_ready, user
from tests.support.people import make_user
from tests.support.server import wait_until


def cards_played(game, seat):
    return [e for e in store.entries(game.pk) if isinstance(e.move, PlayCard) and e.move.seat is seat]


def say(table, text):
    table.page.get_by_label("Message").fill(text)
    table.page.keyboard.press("Enter")
    expect(chat_of(table).last).to_contain_text(text)


def chat_of(table):
    return table.page.locator("#chat-lines li")


def test_a_friend_takes_a_seat_from_the_invite_link_and_bots_fill_the_rest(browse, ann, bob):
    host = sit(browse, ann, casual_game(ann, N=None, E=None, W=None), viewport=PHONE)
    expect(host.page.locator("#waiting-title")).to_have_text("Waiting for 3 more players")
    assert_accessible(host.page)
    friend = TablePage(browse(bob)).open(host.page.get_by_label("Invite link").input_value())

    friend.button("Sit: North").click()
    expect(host.seat("N")).to_contain_text("bob")
    host.button("Bot: East").click()
    expect(friend.seat("E")).to_contain_text("normal bot")
    host.page.get_by_label("Level of the bots").select_option("easy")
    host.button("Fill with bots").click()
    expect(friend.seat("W")).to_contain_text("easy bot")
    host.ready()
    expect(host.page.locator("#waiting-title")).to_have_text("Waiting for bob")
    friend.ready()

    for table, seat in ((host, "S"), (friend, "N")):
        expect(table.page.locator("#hand button")).to_have_count(13)
        expect(table.seat(seat)).to_have_attribute("data-place", "bottom")


def test_a_guest_can_leave_and_the_creator_can_call_the_game_off(browse, ann, bob):
    game = casual_game(ann, N=bob)
    host, guest = sit(browse, ann, game), sit(browse, bob, game)
    expect(guest.button("Cancel game")).to_be_hidden()

    guest.button("Leave my seat").click()
    expect(host.seat("N")).to_contain_text("Open seat")
    guest.page.wait_for_url(lambda url: game.pk not in url)
    guest.open(game.get_absolute_url())
    host.button("Cancel game").click()
    host.button("Yes, cancel it").click()

    expect(guest.page.locator("#result-title")).to_have_text("The game was canceled")
    host.page.wait_for_url(lambda url: game.pk not in url)


def test_a_side_concedes_only_when_both_agree_and_can_then_have_a_rematch(browse, ann, bob):
    game = deal(casual_game(ann, N=bob))
    table, partner = sit(browse, ann, game), sit(browse, bob, game)

    def propose():
        table.menu("Concede")
        table.button("Yes, concede").click()
        expect(table.page.locator("#notices")).to_contain_text("You concede if bob agrees.")

    propose()
    partner.button("Play on").click()
    expect(table.page.locator("#notices")).to_be_empty()
    propose()
    partner.button("Concede").click()
    partner.button("Yes, concede").click()
    expect(table.page.locator("#result")).to_contain_text("Your side conceded.")

    table.button("Rematch").click()
    partner.page.get_by_role("link", name="Join the rematch").click()
    for each in (table, partner):
        each.page.wait_for_url(f"**{Game.objects.get(rematch_of=game).get_absolute_url()}")
        expect(each.page.locator("#waiting-title")).to_have_text("Ready to play?")


def test_a_pause_begins_and_ends_when_all_agree(browse, ann, bob):
    game = deal(casual_game(ann, E=bob))
    table, other = sit(browse, ann, game), sit(browse, bob, game)

    table.menu("Ask for a pause")
    expect(other.page.locator("#notices")).to_contain_text("ann asked for a pause.")
    other.button("Pause").click()
    expect(table.page.locator("#paused")).to_contain_text(re.compile(r"In \d+:\d\d any one player can resume"))
    assert table.asked is None
    assert_accessible(table.page)
    table.button("Resume").click()
    expect(table.button("Waiting for the others")).to_be_disabled()
    other.button("Resume").click()

    assert table.wait_to_be_asked() == "bid"


def test_chat_is_text_and_anyone_can_be_muted(browse, ann, bob):
    game, markup = deal(casual_game(ann, E=bob)), '<img src=x onerror="alert(1)"> <b>hi</b> &amp;'
    table, other = sit(browse, ann, game, viewport=PHONE), sit(browse, bob, game)

    say(other, markup)
    table.wait_to_hear(f"bob says: {markup}")
    expect(table.page.locator("#unread")).to_have_text("1")
    table.page.get_by_role("button", name="Chat").click()
    expect(chat_of(table)).to_have_text([f"bob {markup}"])
    expect(table.page.locator("img[src=x], b")).to_have_count(0)
    assert_accessible(table.page)

    table.page.get_by_text("Mute or report someone").click()
    table.page.get_by_label("Mute bob").check()
    say(other, "Can you hear me?")
    say(table, "Peace at last")
    expect(chat_of(table)).to_have_text(["ann Peace at last"])
    assert not any("hear me" in line for line in table.announced)
    table.open(game.get_absolute_url())
    expect(chat_of(table)).to_have_text(["ann Peace at last"])


def test_a_league_can_limit_chat_to_set_phrases(browse):
    match = Scene("AB", league={"set_phrases_only": True}).match("A", "B")
    table = sit(browse, user("a1"), get_ready(match, "B"))

    table.button("Good luck").click()

    expect(chat_of(table)).to_have_text(["a1 Good luck"])
    expect(table.page.get_by_label("Message")).to_have_count(0)


def test_seats_show_who_is_away_and_a_side_that_stays_away_is_counted_down(browse):
    game = get_ready(Scene("AB").match("A", "B"), "A", "B")
    table = sit(browse, user("a1"), game)
    rival = table.page.locator(".seat", has_text="b1")
    expect(rival).to_contain_text("Away")
    expect(table.page.locator("#notices")).to_have_text(re.compile(r"B is away, and forfeits in \d:\d\d\."))

    sit(browse, user("b1"), game)

    expect(rival).not_to_contain_text("Away")
    expect(table.page.locator("#notices")).to_be_empty()


def test_the_turn_clock_counts_down_for_a_watcher_too(browse, ann):
    game = play_until(deal(casual_game(ann, turn_seconds=600)), south_to_play(13))
    table, watcher = sit(browse, ann, game), sit(browse, None, game, still_clock=True)
    expect(watcher.page.locator("#facts")).to_contain_text("1 watcher")
    clock = watcher.seat("S").get_by_role("timer")
    seconds = int(clock.text_content())

    watcher.page.clock.run_for(3250)

    assert 500 < seconds <= 600
    assert seconds - int(clock.text_content()) in (3, 4)
    expect(table.page.get_by_role("timer")).to_have_count(1)
    expect(table.seat("S").get_by_role("timer")).to_be_visible()


def test_a_watcher_sees_the_play_but_no_hand_and_is_heard_only_afterwards(browse, ann):
    game = play_until(deal(casual_game(ann)), south_to_play(13))
    table, watcher = sit(browse, ann, game), sit(browse, make_user("cat"), game)
    expect(table.page.locator("#facts")).to_contain_text("1 watcher")
    expect(watcher.page.locator("[data-card]")).to_have_count(0)

    say(watcher, "Lead a heart")
    say(table, "Hello")
    card = table.play()

    watcher.wait_to_hear("ann plays the")
    expect(watcher.page.locator(f"#felt [data-card='{card}']").first).to_be_attached()
    expect(watcher.page.locator("#hand")).to_be_empty()
    expect(chat_of(table)).to_have_text(["ann Hello"])
    assert_accessible(watcher.page)
    table.menu("Concede")
    table.button("Yes, concede").click()
    expect(chat_of(table)).to_have_text(["cat (watching) Lead a heart", "ann Hello"])
    expect(watcher.page.locator("#result-reason")).to_have_text("Nib & ann conceded.")


def test_a_second_tab_shows_the_same_seat_and_either_can_play(browse, ann):
    game = play_until(deal(casual_game(ann)), south_to_play(13))
    first = sit(browse, ann, game)
    second = TablePage(first.page.context.new_page()).open(game.get_absolute_url())

    expect(first.card(second.play())).to_have_count(0)
    first.play_until("play")
    expect(second.card(first.play())).to_have_count(0)
    second.page.close()

    first.play_until("play")
    first.play()
    assert len(cards_played(game, Seat.S)) == 3


def test_a_player_who_goes_offline_in_mid_trick_is_covered_and_returns(browse, ann, bob):
    game = deal(casual_game(ann, N=bob, turn_seconds=5, bot_delay_ms=300))
    play_until(game, south_to_play(12, on_table=(1, 2, 3)))
    before = len(cards_played(game, Seat.S))
    # Bob only keeps the standings open, and the pause keeps the clock from running while the pages load.
    make_moves(game, Cover(Seat.N), Pause())
    table, partner = sit(browse, ann, game), sit(browse, bob, game)
    table.button("Resume").click()
    partner.wait_to_hear("The game goes on.")

    table.page.context.set_offline(True)
    expect(table.page.locator("#link-status")).to_contain_text("Connection lost")
    partner.wait_to_hear("ann ran out of time.")
    expect(partner.seat("S")).to_contain_text("Bot covering")
    table.page.context.set_offline(False)

    expect(table.prompt).to_have_text("A bot is playing for you")
    table.button("Take my seat back").click()
    partner.wait_to_hear("ann takes the seat back.")
    since = table.page.locator("#announcer p:text('You take the seat back.') ~ p")
    expect(since.filter(has_text=re.compile("^Your (turn|lead)")).first).to_be_attached()
    assert [entry.covered for entry in cards_played(game, Seat.S)][before : before + 2] == [True, True]


class Line:
    """Stands between a page and the server, and can lose what either sends without closing."""

    def __init__(self, page):
        self.up = self.down = True
        self.cards_sent, self.connections, self.browser = [], 0, None
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, browser):
        self.up = self.down = True
        self.connections += 1
        self.browser = browser
        server = browser.connect_to_server()

        def from_browser(text):
            if card := json.loads(text).get("card"):
                self.cards_sent.append(card)
            if self.up:
                server.send(text)

        browser.on_message(from_browser)
        server.on_message(lambda text: self.down and browser.send(text))


@pytest.mark.parametrize(("arrives", "times_sent"), [(False, 2), (True, 1)], ids=["card lost", "answer lost"])
def test_a_dead_socket_is_noticed_and_my_card_is_played_exactly_once(browse, ann, arrives, times_sent):
    game, page = play_until(deal(casual_game(ann)), south_to_play(13)), browse(ann)
    line, table = Line(page), TablePage(page)
    table.open(game.get_absolute_url(), still_clock=True)
    card = table.legal_cards[0]

    line.up, line.down = arrives, False
    table.card(card).click(position=CORNER)
    wait_until(lambda: page.wait_for_timeout(10) or (line.cards_sent and len(cards_played(game, Seat.S)) == arrives))
    page.clock.run_for(13_100)
    expect(page.locator("#link-status")).to_contain_text("Connection lost. Reconnecting…")
    page.clock.run_for(500)

    expect(table.card(card)).to_have_count(0)
    expect(page.locator("#link-status")).to_be_empty()
    assert (line.connections, line.cards_sent) == (2, [card] * times_sent)
    assert [entry.move.card for entry in cards_played(game, Seat.S)] == [card]


@pytest.mark.parametrize("code", ["unavailable", "rate_limited"])
def test_a_card_refused_for_the_moment_is_sent_once_more_however_many_refusals_come(browse, ann, code):
    game, page = play_until(deal(casual_game(ann)), south_to_play(13)), browse(ann)
    line, table = Line(page), TablePage(page)
    table.open(game.get_absolute_url(), still_clock=True)
    card, line.up = table.legal_cards[0], False
    table.card(card).click(position=CORNER)
    for message in ("Not now.", "Nor now."):
        line.browser.send(json.dumps({"type": "error", "code": code, "message": message}))
        expect(table.prompt).to_have_text(message)

    line.up = True
    page.clock.run_for(1000)

    expect(table.card(card)).to_have_count(0)
    assert line.cards_sent == [card, card]


# Notes when, on the page's clock, each new socket is opened and is closed.
NOTE_SOCKETS = """() => {
  window.times = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      times.push(performance.now());
      this.addEventListener("close", () => times.push(performance.now()));
    }
  };
}"""


def test_the_page_backs_off_while_the_server_restarts_and_then_plays_my_card(browse, server, ann):
    game = play_until(deal(casual_game(ann)), south_to_play(13))
    table = sit(browse, ann, game, still_clock=True)
    page, card = table.page, table.legal_cards[0]
    page.evaluate(NOTE_SOCKETS)

    def seven_tries_have_failed():
        noted = len(page.evaluate("times"))
        if noted < 14 and noted % 2 == 0:
            page.clock.run_for(2000)
        return noted == 14

    server.stop()
    try:
        expect(page.locator("#link-status")).to_contain_text("Connection lost. Reconnecting…")
        table.card(card).click(position=CORNER)
        wait_until(seven_tries_have_failed)
    finally:
        server.start()
    times = page.evaluate("times")
    page.clock.run_for(10_000)

    expect(table.card(card)).to_have_count(0)
    table.wait_to_hear("Connected again.")
    assert [entry.move.card for entry in cards_played(game, Seat.S)] == [card]
    waits = [opened - closed for closed, opened in zip(times[1:-1:2], times[2::2], strict=True)]
    for wait, longest in zip(waits, (1000, 2000, 4000, 8000, 10_000, 10_000), strict=True):
        assert 0.74 * longest < wait <= longest


def test_signing_out_elsewhere_ends_the_table_and_says_so(browse, ann):
    table = sit(browse, ann, deal(casual_game(ann)))
    other_tab = table.page.context.new_page()

    other_tab.goto(reverse("account_logout"))
    other_tab.get_by_role("main").get_by_role("button", name="Sign out").click()

    expect(table.page.locator("#link-status")).to_contain_text("You are signed out")
