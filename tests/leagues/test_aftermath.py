"""What the end of a live game says of its match, the standings, the ratings and what comes next."""

import pytest

from leagues import actions
from leagues.queries.players import compute_ratings
from tests.leagues.scenes import Scene, finish, get_ready, user
from tests.support.people import api_for, client_for
from tests.support.played import careless_game

pytestmark = pytest.mark.django_db


def aftermath(game, reader):
    return api_for(user(reader)).get(f"/api/v1/games/{game.pk}/result/").json()["league"]


def next_step(game, reader):
    return aftermath(game, reader)["next_step"]


def test_a_game_that_is_not_over_has_no_result():
    game = get_ready(Scene("AB").match("A", "B"), "A", "B")
    answer = api_for(user("a1")).get(f"/api/v1/games/{game.pk}/result/")
    assert (answer.status_code, answer.json()["detail"]) == (404, "This game is not over yet.")


def test_in_mid_series_players_go_on_to_the_next_game_and_watchers_follow():
    scene = Scene("AB", best_of=3)
    game = finish(scene.match("A", "B"), "B")
    told = aftermath(game, "a1")
    assert (told["news"], told["standings"], told["ratings"]) == (["B leads the match 1–0 (best of 3)."], [], [])
    assert (told["next_step"]["label"], next_step(game, "olga")["label"]) == ("Play game 2", "Back to the match")
    tables = {client_for(user(name)).post(told["next_step"]["url"]).url for name in ("a1", "b2")}
    assert tables == {scene.match("A", "B").live_game.get_absolute_url()}
    assert next_step(game, "olga")["label"] == "Watch game 2"


def test_only_the_last_game_of_a_series_has_the_ratings():
    scene = Scene("AB", best_of=3)
    first, last = (finish(scene.match("A", "B"), "B") for _ in range(2))
    assert aftermath(first, "a1")["news"] == ["B wins the match, 2–0."]
    assert (len(aftermath(first, "a1")["ratings"]), len(aftermath(last, "a1")["ratings"])) == (0, 4)


def test_a_match_moves_the_teams_and_the_ratings_and_leads_to_the_next():
    scene = Scene()
    first, second = scene.season.matches.filter(round__number=1).values_list("home__name", "away__name")
    scene.win(*first, points=(500, 400))
    scene.win(*second, points=(500, 450))
    winner = first[1]
    match = scene.season.matches.of_team(scene.team(winner)).get(round__number=2)
    loser = match.home.name if match.away.name == winner else match.away.name
    ranks, ratings = {name: rank for rank, name, _, _ in scene.table()}, compute_ratings(scene.league)
    told = aftermath(finish(scene.match(winner, loser), winner), f"{winner.lower()}1")

    assert told["news"] == [f"{winner} wins the match, 500–0."]
    moves = {row["name"]: (row["rank_before"], row["rank"]) for row in told["standings"]}
    assert moves == {name: (ranks[name], rank) for rank, name, _, _ in scene.table() if name in (winner, loser)}
    assert moves[winner] == (4, 2)
    after = compute_ratings(scene.league)
    assert len(told["ratings"]) == 4
    for row in told["ratings"]:
        member = scene.member(row["name"]).pk
        assert (row["rating"], row["change"]) == (after[member].rating, after[member].rating - ratings[member].rating)
    upcoming = scene.season.matches.of_team(scene.team(winner)).get(round__number=3)
    assert told["next_step"]["url"].endswith(upcoming.get_absolute_url())


def test_a_first_match_shows_no_movement():
    scene = Scene()
    assert [row["rank_before"] for row in aftermath(finish(scene.match("A", "B"), "A"), "a1")["standings"]] == [
        None
    ] * 2


def test_a_bracket_says_who_goes_on_and_crowns_the_champion_once_it_has_advanced(later):
    scene = Scene(format="knockout")
    scene.win("B", "C")
    semifinal = finish(scene.match("A", "D"), "A")
    assert aftermath(semifinal, "a1")["news"][1:] == ["A goes on to the final.", "D is out."]
    assert not aftermath(semifinal, "a1")["is_settled"]
    later(seconds=3)
    assert (next_step(semifinal, "a1")["note"], next_step(semifinal, "d1")["label"]) == (
        "Final vs. B",
        "See the bracket",
    )
    final = finish(scene.match("A", "B"), "B")
    later(seconds=3)
    assert aftermath(final, "a1")["news"][1:] == ["B is the champion of Spring!", "A is the runner-up."]
    assert next_step(final, "a1")["url"].endswith(f"/seasons/{scene.season.pk}/champion/")


def test_a_first_loss_in_double_elimination_is_not_the_end():
    scene = Scene(format="double_knockout")
    assert aftermath(finish(scene.match("A", "D"), "A"), "d1")["news"][2] == "D goes on to the losers' round 1."


def test_a_drawn_match_says_so():
    scene = Scene("AB", games_per_match=2)
    finish(scene.match("A", "B"), "A")
    assert aftermath(finish(scene.match("A", "B"), "B"), "a1")["news"] == ["The match is a draw, 1–1."]


@pytest.mark.parametrize("ruling", ["void", "replay"])
def test_a_game_that_was_overruled_claims_no_credit(ruling):
    scene = Scene("AB")
    game = finish(scene.match("A", "B"), "A")
    scene.rule("A", "B", ruling)
    told = aftermath(game, "a1")
    assert "does not count" in told["news"][0]
    assert (told["standings"], told["ratings"]) == ([], [])


def test_the_panel_keeps_a_teams_name_as_text():
    scene = Scene("AB")
    game = finish(scene.match("A", "B"), "A")
    actions.rename_team(scene.organiser, scene.team("A"), "<i>Aces")
    html = client_for(user("a1")).get(f"/games/{game.pk}/result/").text
    assert "&lt;i&gt;Aces wins the match" in html
    assert "<i>" not in html


def test_a_casual_game_has_its_rule_and_its_race_but_no_league():
    game = careless_game(user("ann"), max_hands=2)
    game.refresh_from_db()
    result = api_for().get(f"/api/v1/games/{game.pk}/result/").json()
    assert (result["decided_by"], len(result["race"]), result["league"]) == ("hands", 2, None)
    assert result["race"][-1] == {"NS": game.ns_points, "EW": game.ew_points}
