"""Matches at the live table: no-shows, substitutes, quitters and games that stop."""

import pytest
from django.core.exceptions import PermissionDenied

from games.actions import play_out
from games.actions.changing import change
from games.engine import Ruleset, Seat
from games.table.moves import TimeOut
from leagues import actions
from leagues.actions import Entrant
from leagues.queries.players import profile
from leagues.queries.tasks import decisions
from tests.leagues.scenes import Scene, finish, fresh, get_ready, notices, refused, user, wall_time
from tests.support.people import client_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def scene(later):
    """A against B, due to start now."""
    scene = Scene("AB", first_round=wall_time(hours=1))
    later(hours=1)
    return scene


@pytest.fixture
def warned(scene, later):
    later(minutes=10)
    get_ready(scene.match("A", "B"), "A")
    later(minutes=5)
    return actions.claim_no_show(user("a1"), scene.match("A", "B"))


def seats(game):
    return "".join(game.places.order_by("seat").values_list("name", flat=True))


def test_a_game_has_the_leagues_rules_clock_and_chat_and_keeps_them():
    scene = Scene("AB", turn_seconds=45, league={"rules": Ruleset.parse({"target": 300}), "set_phrases_only": True})
    game = actions.match_game(user("a1"), scene.match("A", "B"))
    actions.update_league(scene.organiser, scene.league, rules=Ruleset())
    game.refresh_from_db()
    assert (game.ruleset.target, game.turn_seconds, game.set_phrases_only) == (300, 45, True)


def test_a_plain_name_cannot_sit_at_a_live_table():
    scene = Scene("AB", accounts=False)
    with refused("cannot play online without an account"):
        actions.match_game(scene.organiser, scene.match("A", "B"))


def test_a_game_played_out_is_recorded_once_and_shows_in_profiles(later):
    scene = Scene("AB", league={"rules": Ruleset.parse({"target": 200})})
    game = get_ready(scene.match("A", "B"), "A", "B")
    play_out(game, "easy")
    actions.record_game(game)
    match, north = scene.match("A", "B"), game.places.get(seat="N")
    assert (match.status, match.home_points, match.games.count()) == ("final", game.ns_points, 1)
    stats = profile([scene.member("a1")]).stats
    assert (stats.hands, stats.contracts_made, stats.bags) == (north.hands, north.contracts_made, north.bags)
    assert stats.hands > 0
    later(seconds=3)
    assert scene.season.champion == match.winner


@pytest.mark.parametrize("by", ["concession", "walkout"])
def test_quitting_raises_the_winner_to_the_target(by):
    scene = Scene("AB")
    finish(scene.match("A", "B"), "B", by)
    (game,) = scene.match("A", "B").played_games
    assert (game.home, game.away, game.winner, game.ended_by) == (0, 500, "away", by)


def test_a_best_of_three_makes_a_new_game_until_a_team_has_won_two(later):
    scene = Scene(format="knockout", best_of=3)
    scene.win("B", "C")
    games = [finish(scene.match("A", "D"), winner).pk for winner in "ADA"]
    assert [game.game_id for game in scene.match("A", "D").played_games] == games
    later(seconds=3)
    assert scene.unplayed() == [["A", "B"]]


def test_a_team_cannot_report_over_a_game_in_play_but_an_organiser_can():
    scene = Scene("AB")
    game = get_ready(scene.match("A", "B"), "A", "B")
    with refused("being played at the live table"):
        scene.win("A", "B", by="a1")
    scene.win("B", "A")
    play_out(game)
    assert (game.ended_by, scene.match("A", "B").winner.name) == ("closed", "B")


def test_a_forfeit_needs_the_grace_period_over_and_only_ones_own_team_ready(scene, later):
    match = scene.match("A", "B")
    later(minutes=14)
    get_ready(match, "A")
    with refused("grace period has not ended"):
        actions.claim_no_show(user("a1"), match)
    later(minutes=1)
    with refused("must be ready at the table"):
        actions.claim_no_show(user("b1"), match)
    panel = f"{match.get_absolute_url()}panel/"
    assert ["Take the forfeit" in client_for(user(name)).get(panel).text for name in ("a2", "b1")] == [True, False]
    later(minutes=5)
    assert fresh(match).status == "scheduled"


def test_a_no_show_forfeits_two_minutes_after_the_warning(scene, warned, later):
    assert notices("b1", "result") == ["Come now: A vs. B"]
    later(seconds=119)
    assert fresh(warned).is_unplayed
    later(seconds=1)
    match = fresh(warned)
    assert (match.outcome, match.winner.name, match.home_points) == ("forfeit", "A", 0)
    assert warned.tables.get().game.ended_by == "closed"


def test_a_team_that_comes_within_the_warning_plays(warned, later):
    later(seconds=90)
    get_ready(warned, "B")
    later(seconds=30)
    assert (fresh(warned).state, fresh(warned).forfeit_at) == ("live", None)


def test_only_the_waiting_team_can_take_its_warning_back(warned, later):
    with pytest.raises(PermissionDenied):
        actions.keep_waiting(user("b1"), warned)
    actions.keep_waiting(user("a2"), warned)
    later(minutes=3)
    assert fresh(warned).is_unplayed


def test_a_match_that_nobody_comes_to_goes_to_the_organiser_once(scene, later):
    later(minutes=14)
    assert decisions(scene.league) == []
    later(minutes=1)
    later(minutes=1)
    assert [task.kind for task in decisions(scene.league)] == ["overdue"]
    assert notices("olga") == ["Overdue in Round 1"]
    get_ready(scene.match("A", "B"), "A")
    with refused("for an organizer to rule on"):
        actions.claim_no_show(user("a1"), scene.match("A", "B"))


def test_a_game_stopped_for_an_hour_goes_to_the_organiser_each_time_it_stops(scene, later):
    game = get_ready(scene.match("A", "B"), "A", "B")
    for stops in (1, 2):
        later(minutes=59)
        assert (decisions(scene.league), scene.match("A", "B").status) == ([], "scheduled")
        later(minutes=1)
        later(minutes=1)
        assert [task.kind for task in decisions(scene.league)] == ["stalled"]
        assert notices("olga") == ["A game has stopped: A vs. B"] * stops
        change(game, lambda draft: draft.add(TimeOut(Seat.N)))


def test_a_substitute_takes_the_seat_for_one_match_until_the_first_deal():
    scene = Scene()
    match, eve, a1 = scene.match("A", "D"), scene.join("eve"), scene.member("a1")
    game = actions.match_game(user("a1"), match)
    actions.name_substitute(user("a2"), match, a1.pk, eve.pk)
    assert seats(game) == "d1evea2d2"
    assert eve not in scene.match("A", "B").line_up.values()
    get_ready(match, "A", "D")
    with refused("once the cards are dealt"):
        actions.name_substitute(user("a2"), match, eve.pk, a1.pk)


def test_a_substitute_plays_for_no_other_team_in_the_division():
    scene = Scene("ABCDE", divisions=2)
    match, a1 = scene.match("A", "B"), scene.member("a1").pk
    with refused("no other team in this division"):
        actions.name_substitute(user("a2"), match, a1, scene.member("c1").pk)
    with pytest.raises(PermissionDenied):
        actions.name_substitute(user("b1"), match, a1, scene.member("d1").pk)
    assert scene.member("d1") in actions.name_substitute(user("a2"), match, a1, scene.member("d1").pk).line_up.values()


def test_a_bot_stands_in_only_where_the_season_allows():
    scene = Scene("AB")
    match, a1 = scene.match("A", "B"), scene.member("a1").pk
    with refused("does not allow bots"):
        actions.name_substitute(user("a2"), match, a1, None)
    actions.update_season(scene.organiser, scene.season, bot_substitutes=True)
    assert actions.name_substitute(user("a2"), match, a1, None).north.bot == "normal"


def test_a_substitute_who_joins_a_team_gives_the_borrowed_seat_back():
    scene = Scene()
    match, eve = scene.match("A", "D"), scene.join("eve")
    actions.name_substitute(user("a2"), match, scene.member("a1").pk, eve.pk)
    actions.replace_player(scene.organiser, scene.team("B"), scene.member("b1").pk, Entrant(username="eve"))
    assert fresh(match).north.name == "a1"
