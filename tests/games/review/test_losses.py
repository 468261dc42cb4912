from games.review.losses import LATEST_GAMES
from games.review.models import Review
from tests.support.pages import Page
from tests.support.people import api_for
from tests.support.played import stored_games


def decision(hand, points, **changes):
    """As 0.1.0 stored one."""
    usual = {"step": 9, "seat": "S", "is_bid": False, "chosen": "KH", "covered": False, "better": "7H", "error": 1.0}
    return usual | {"hand": hand, "points_lost": points, "chance_lost": 1.0, "clear": points > 0} | changes


def reviewed(game, *decisions, status="done"):
    Review.objects.create(game=game, status=status, hands=9, hands_done=9, decisions=list(decisions))


def points_lost(user):
    return api_for(user).get("/api/v1/me/record/").json()["points_lost"]


def test_only_my_own_clear_losses_count_over_the_hands_that_i_played(ann):
    first, second, running, unreviewed = stored_games("WLWW", S=ann)
    others = decision(1, 50, seat="N"), decision(3, 50, covered=True), decision(1, 3, clear=False)
    reviewed(first, decision(1, 10, is_bid=True), decision(1, 30), decision(2, 0), *others)
    reviewed(second, decision(1, 3))
    reviewed(running, decision(1, 99), status="running")

    lost = points_lost(ann)
    games = [(each["game"], each["hands"], each["bidding"], each["play"]) for each in lost["games"]]
    assert games == [(first.pk, 2, 5, 15), (second.pk, 1, 0, 3)]
    assert (lost["bidding"], lost["play"], lost["next_to_review"]) == (3.3, 11, unreviewed.pk)
    page = Page.open(ann, "/record/")
    assert "Bidding: from 5.0 to 0.0 Play: from 15.0 to 3.0" in page.text
    assert len(page.soup.select("#losses polyline")) == 2
    assert "1 review is under way" in page.text


def test_a_game_that_a_bot_played_for_me_is_left_out(ann):
    reviewed(stored_games("W", S=ann)[0], decision(1, 20, covered=True))
    assert points_lost(ann) == {"bidding": None, "play": None, "games": [], "next_to_review": None}


def test_the_chart_has_the_latest_games_even_if_nothing_was_lost_in_them(ann):
    games = stored_games("W" * (LATEST_GAMES + 1), S=ann)
    for game in games:
        reviewed(game, decision(1, 0))
    assert [each["game"] for each in points_lost(ann)["games"]] == [game.pk for game in games[1:]]
    assert Page.open(ann, "/record/").soup.select("#losses polyline")


def test_the_record_offers_to_review_the_latest_game_that_has_none(ann):
    *_, latest = stored_games("WL", S=ann)
    Page.open(ann, "/record/").press("Review a game")
    assert Review.objects.get().game == latest
