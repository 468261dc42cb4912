"""Trying a position of a finished game again."""

import pytest
from django.urls import reverse

from games import actions
from games.engine import Seat, position
from games.limits import PRACTICE_TABLES_KEPT, UNFINISHED_CASUAL_GAMES
from games.models import Game
from games.practice.actions import open_practice
from games.practice.comparison import compare
from games.queries.exports import user_data
from games.records import history, store
from games.review.decisions import real_choices
from games.review.models import Review
from tests.games.live.harness import Party
from tests.games.live.test_team_bids import BLIND_WHEN_BEHIND
from tests.support.pages import Page
from tests.support.people import api_for, client_for, make_guest
from tests.support.played import blind_game, careless_game, new_game


def choices(game, hand):
    return real_choices(history.read(game).hands[hand - 1])


def ask(user, game, hand, step):
    return api_for(user).post(f"/api/v1/games/{game.pk}/practice/", {"hand": hand, "step": step}, format="json")


def sit(live, user, game, hand, asked):
    table = open_practice(user, game, hand, asked.step)
    Game.objects.filter(pk=table.pk).update(bot_delay_ms=0)
    return Party(live, table, {asked.action.seat: user}, ready=False)


@pytest.mark.parametrize("rules", [{}, {"blind": True, "blind_nil_pass": 2}, {"preset": "cookout"}], ids=str)
def test_the_table_is_at_that_very_position_with_that_score(ann, rules):
    game = careless_game(ann, **rules)
    for hand in (1, 2):
        for asked in choices(game, hand)[::7]:
            table = store.load(open_practice(ann, game, hand, asked.step))
            assert position(table.game) == asked.position
            assert table.humans == [asked.action.seat]


@pytest.mark.parametrize("hand", [1, 2], ids=["the game goes on", "it would end the game"])
def test_it_ends_with_the_hand_and_is_compared_with_the_game(live, ann, hand):
    game = careless_game(ann)
    asked = next(each for each in choices(game, hand) if each.position.legal.cards)
    party = sit(live, ann, game, hand, asked)
    party.play_until()

    sheet = party[asked.action.seat].latest("sheet")
    assert (party.table["ended_by"], party.view["winner"], len(sheet)) == ("practice", None, hand)
    compared = api_for(ann).get(f"/api/v1/games/{party.game.pk}/result/").json()["practice"]
    us = asked.action.seat.side
    really = [each.points for each in store.load(game).game.sheet.lines[hand - 1].scored]
    tried = sheet[-1][us]["points"] - sheet[-1][us.other]["points"]
    assert compared["gain"] == tried - (really[us.number] - really[us.other.number])
    assert (compared["game"]["choice"], compared["game"]["ours"]["points"]) == (asked.action.card, really[us.number])
    assert (compared["tried"]["wins_game"] is None) == (hand == 1)


def test_it_counts_in_no_record_or_list(live, ann):
    game = careless_game(ann)

    def everything():
        answers = [api_for(ann).get(f"/api/v1/{path}").json() for path in ("me/record/", "games/")]
        pages = [
            [a["href"] for a in Page.open(ann, path).soup.select("main a")] for path in ("/", "/play/", "/play/past/")
        ]
        return answers, pages, user_data(ann)

    before = everything()
    party = sit(live, ann, game, 2, choices(game, 2)[-1])
    assert everything() == before
    assert party.on_turn.send("concede")["code"] == "illegal"
    party.play_until()
    assert everything() == before


def test_nobody_else_can_see_it(live, ann, bob):
    table = open_practice(ann, careless_game(ann), 1, 1)
    for other in (bob, None):
        assert api_for(other).get(f"/api/v1/games/{table.pk}/").status_code == 404
        assert client_for(other).get(table.get_absolute_url()).status_code in {302, 404}
        assert not live.connect(table, other).frames


def test_it_has_nothing_that_only_a_real_game_has(ann):
    table = open_practice(ann, careless_game(ann), 1, 1)
    api, url = api_for(ann), f"/api/v1/games/{table.pk}/"
    assert api.get(url).json()["practice_of"] == {"game": table.practice_of_id, "hand": 1, "step": 1}
    assert api.post(f"{url}company/", {"listed": True}).status_code == 404
    assert api.post(f"{url}close/").json()["ended_by"] == "closed"
    assert {api.post(f"{url}{route}/").status_code for route in ("rematch", "review", "practice", "seats")} == {404}
    assert api.get(f"{url}record/").status_code == 404
    assert api.get(f"{url}result/").json()["practice"] is None


def test_only_a_hand_that_the_replay_shows_can_be_tried(live, ann):
    party = live.casual("S")
    party.play_until(lambda view: view["hand_number"] == 2 and view["phase"] == "playing")
    assert "once its game is over" in ask(ann, party.game, 1, 1).text
    actions.close_game(party.game)
    assert ask(ann, party.game, 1, 1).status_code == 201
    for hand in (2, 0, -1):
        assert ask(ann, party.game, hand, 1).json() == {"hand": ["This game has 1 finished hand."]}
    for step in (0, -1, 56, 10**30):
        assert "not a bid or card that had an alternative" in ask(ann, party.game, 1, step).text


def test_a_second_tap_gives_the_same_table_and_a_new_try_closes_the_last(live, ann):
    game = careless_game(ann)
    asked = choices(game, 1)[5]
    party = sit(live, ann, game, 1, asked)
    assert ask(ann, game, 1, asked.step).json()["id"] == party.game.pk
    party.step()
    assert ask(ann, game, 1, asked.step).json()["id"] != party.game.pk
    live.settle()
    assert party.table["ended_by"] == "closed"


def test_it_uses_up_no_casual_game_and_only_the_latest_tables_are_kept(ann):
    game = careless_game(ann, max_hands=1)
    for turn in range(PRACTICE_TABLES_KEPT + 2):
        open_practice(ann, game, 1, 1 + turn % 2)
    for _ in range(UNFINISHED_CASUAL_GAMES):
        new_game(ann)
    assert ask(ann, game, 1, 3).status_code == 201
    assert Game.objects.filter(practice_of=game).count() == PRACTICE_TABLES_KEPT


def test_a_guest_tries_a_finding_of_an_old_review_and_keeps_the_table_on_signing_in(ann, bob):
    game, guest = careless_game(ann), make_guest("Mae")
    asked = next(each for each in choices(game, 1) if each.position.legal.cards and each.action.seat is Seat.S)
    old = {"hand": 1, "step": asked.step, "seat": "S", "is_bid": False, "chosen": asked.action.card, "covered": False}
    old |= {"better": "2C", "points_lost": 9.0, "error": 1.0, "chance_lost": 1.0, "clear": True}
    Review.objects.create(game=game, status="done", hands=2, hands_done=2, decisions=[old])
    replay = reverse("review:replay", args=[game.pk])
    assert api_for().get(f"/api/v1/games/{game.pk}/review/").json()["decisions"] == [old | {"why": None}]
    assert "Type a name to try these positions" in Page.open(None, replay).text

    page = Page.open(guest, replay)
    page.client.post(page.soup.select_one(".findings form")["action"])
    table = Game.objects.get(practice_of=game, creator=guest)
    actions.hand_over_games(guest, bob)
    assert client_for(bob).get(table.get_absolute_url()).status_code == 200
    assert store.load(table).seat_of(bob.pk) is Seat.S


def test_a_deleted_account_leaves_its_games_but_no_practice_tables(ann):
    open_practice(ann, game := careless_game(ann), 1, 1)
    actions.forget_user(ann)
    assert list(Game.objects.all()) == [game]


def test_a_blind_team_bid_is_tried_face_down_and_named_as_blind(live, ann):
    party = live.casual("NESW", BLIND_WHEN_BEHIND)
    party.play_until(lambda view: view["hand_number"] == 2)
    while party.view["phase"] == "bidding":
        if party.on_turn.view["legal"]["blind_bids"]:
            party.on_turn.send("bid", turn=party.number, bid=7, blind=True)
        else:
            party.step()
    party.play_until(lambda view: view["hand_number"] == 3)
    actions.close_game(party.game)

    asked = next(each for each in choices(party.game, 2) if each.position.legal.blind_bids)
    again = sit(live, ann, party.game, 2, asked)
    assert again.on_turn.view["hand"] is None
    again.play_until()
    compared = api_for(ann).get(f"/api/v1/games/{again.game.pk}/result/").json()["practice"]
    assert (compared["game"]["choice"], compared["game"]["ours"]["summary"][:8]) == ("blind_7", "blind 7,")


def test_one_who_looks_where_they_suggested_a_blind_bid_is_not_said_to_have_bid(live, ann):
    game, asked = blind_game(ann, "W", 7)
    again = sit(live, ann, game, 2, asked)
    again.on_turn.send("look")
    again.play_until()
    compared = compare(again.game, store.load(again.game).game)
    assert (compared.game.choice_words, compared.tried.choice_words.split()[0]) == ("blind 7", "said")
