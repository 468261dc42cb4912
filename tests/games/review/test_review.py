from concurrent.futures import Future
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games import actions
from games.bots.verdict import Verdict
from games.engine import Seat
from games.live.bots.process import ProcessGoneError
from games.records import history
from games.review import due
from games.review.actions import ask_for_review
from games.review.decisions import clear_losses, shown_steps
from games.review.models import Review
from tests.support.pages import Page
from tests.support.people import api_for, client_for
from tests.support.played import careless_game, joined_game, new_game


def url(game):
    return f"/api/v1/games/{game.pk}/review/"


@pytest.fixture
def searches(monkeypatch):
    """In place of the process: every decision costs ten points. Put in the list what happens before each hand."""
    events = []

    class Process:
        def __init__(self, *settings):
            pass

        def submit(self, function, decisions):
            if events and (event := events.pop(0)):
                event()
            future = Future()
            future.set_result([Verdict("2C", 10, 1, 1, True, "Covers your partner’s nil.")] * len(decisions))
            return future

        def stop(self):
            pass

    monkeypatch.setattr(due, "SearchProcess", Process)
    return events


def die():
    raise ProcessGoneError


def test_a_review_finds_the_careless_players_mistakes(ann, monkeypatch):
    # At the lowest priority, the other tests would starve it.
    monkeypatch.setattr(due, "NICENESS", 0)
    game = careless_game(ann)
    assert api_for().get(url(game)).status_code == 404
    assert api_for(ann).post(url(game)).json() == {"status": "waiting", "hands": 2, "hands_done": 0, "decisions": []}
    due.tick(timezone.now())

    review = api_for().get(url(game)).json()
    assert (review["status"], review["hands_done"]) == ("done", 2)
    hands = [shown_steps(steps) for steps in history.read(game).hands]
    for each in review["decisions"]:
        step = hands[each["hand"] - 1][each["step"]]
        assert each["chosen"] == str(step.action.bid if each["is_bid"] else step.action.card)
        assert bool(each["why"]) == each["clear"]
        if each["clear"]:
            assert each["points_lost"] > 2.9 * each["error"]
            assert each["is_bid"] or each["better"] in step.before.hand.legal_cards()
    assert any(not each["is_bid"] for each in clear_losses(review["decisions"], Seat.S))


def test_only_a_signed_in_reader_of_a_finished_game_may_ask(ann):
    unfinished, empty = new_game(ann), new_game(ann)
    actions.close_game(empty)
    assert api_for().post(url(careless_game(ann))).status_code == 401
    assert "once it is over" in api_for(ann).post(url(unfinished)).text
    assert "nothing to review" in api_for(ann).post(url(empty)).text
    assert not Review.objects.exists()


def test_a_fourth_review_at_once_is_refused_but_asking_again_is_harmless(ann, bob):
    games = [careless_game(ann, max_hands=1) for _ in range(4)]
    assert [api_for(ann).post(url(game)).status_code for game in [*games, games[0]]] == [200, 200, 200, 400, 200]
    assert api_for(bob).post(url(games[3])).status_code == 200


def test_a_review_resumes_from_the_hand_at_which_its_process_died(ann, searches):
    review = ask_for_review(ann, careless_game(ann))
    searches += [None, die]
    due.tick(timezone.now())
    review.refresh_from_db()
    assert (review.status, review.hands_done) == ("running", 1)
    searches += [None, die]
    due.tick(timezone.now())
    review.refresh_from_db()
    assert (review.status, review.hands_done) == ("done", 2)


def test_a_review_that_keeps_failing_stops_until_it_is_asked_for_again(ann, searches):
    game = careless_game(ann)
    ask_for_review(ann, game)
    searches += [die] * 3
    for _ in range(4):
        due.tick(timezone.now())
    assert Review.objects.get().status == "failed"
    assert "Ask again" in client_for(ann).get(reverse("review:replay", args=[game.pk])).text
    ask_for_review(ann, game)
    due.tick(timezone.now())
    assert Review.objects.get().status == "done"


@pytest.mark.parametrize(("later", "done_by_the_other"), [(timedelta(), 0), (timedelta(minutes=5), 2)])
def test_a_second_server_takes_over_only_a_lapsed_review_and_nothing_is_stored_twice(
    ann, searches, later, done_by_the_other
):
    seen = []

    def other_server():
        due.tick(timezone.now() + later)
        seen.append(Review.objects.get().hands_done)

    ask_for_review(ann, careless_game(ann))
    searches.append(other_server)
    due.tick(timezone.now())
    review = Review.objects.get()
    places = [(each["hand"], each["step"]) for each in review.decisions]
    assert (seen, review.status, review.hands_done) == ([done_by_the_other], "done", 2)
    assert places == sorted(set(places))


def test_a_covering_bots_mistakes_are_not_the_players(ann, searches):
    actions.play_out(game := new_game(ann))
    ask_for_review(ann, game)
    due.tick(timezone.now())
    decisions = Review.objects.get().decisions
    assert clear_losses(decisions, Seat.N)
    assert not clear_losses(decisions, Seat.S)


def test_a_game_still_being_played_has_no_replay(ann):
    game = new_game(ann)
    assert client_for(ann).get(reverse("review:replay", args=[game.pk])).url == game.get_absolute_url()


def test_a_game_with_no_finished_hand_says_so(ann):
    actions.close_game(game := new_game(ann))
    assert "nothing to replay" in client_for().get(reverse("review:replay", args=[game.pk])).text


def test_a_newcomer_answers_for_none_of_the_bots_hands(ann, bob, searches):
    game = joined_game(ann, bob)
    ask_for_review(bob, game)
    due.tick(timezone.now())
    decisions = Review.objects.get(status="done").decisions
    assert {each["hand"] for each in clear_losses(decisions, Seat.N)} == {2}
    assert {each["hand"] for each in clear_losses(decisions, Seat.S)} == {1, 2}


def test_a_reason_speaks_to_the_reader_only_of_their_own_decisions(ann, bob, searches):
    ask_for_review(ann, game := careless_game(ann, max_hands=1))
    due.tick(timezone.now())
    replay = reverse("review:replay", args=[game.pk])
    own, others = ([each.text for each in Page.open(user, replay).soup.select(".findings p")] for user in (ann, bob))
    assert own == ["Covers your partner’s nil."] * 3 + ["Covers their partner’s nil."] * 9
    assert set(others) == {"Covers their partner’s nil."}
