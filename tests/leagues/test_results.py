"""Reports, disputes, rulings and withdrawals."""

import pytest
from django.core.exceptions import PermissionDenied

from leagues import actions
from leagues.actions import GameScore
from leagues.formats.standings import rank_history, standings
from leagues.queries.players import profile, ratings
from leagues.queries.tasks import awaited_answers, decisions
from tests.leagues.scenes import Scene, end_of, fresh, get_ready, notices, refused, user

pytestmark = pytest.mark.django_db
A_WON = [(1, "A", 1, 0), (2, "B", 0, 1)]
B_WON = [(1, "B", 1, 0), (2, "A", 0, 1)]
UNPLAYED = [(1, "A", 0, 0), (1, "B", 0, 0)]


def test_a_report_counts_once_when_the_other_team_confirms_it_twice():
    scene = Scene("AB")
    match = scene.win("A", "B", by="a1")
    assert scene.table() == UNPLAYED
    assert [task.kind for task in awaited_answers(user("b2"))] == ["result"]
    assert awaited_answers(user("a2")) == []
    for name in ("b1", "b1", "b2"):
        actions.confirm_result(user(name), match)
    assert (scene.table(), match.games.count()) == (A_WON, 1)
    assert scene.log().count("Result confirmed: A beat B 500–300.") == 1


def test_the_same_report_from_both_teams_confirms_it_and_different_ones_are_a_dispute():
    agreed, disputed = Scene("AB"), Scene("AB")
    for scene in (agreed, disputed):
        scene.win("A", "B", by="a1")
    agreed.win("A", "B", by="b1")
    assert disputed.win("B", "A", by="b1").dispute == "They report: B beat A 500–300."
    assert (agreed.table(), disputed.table()) == (A_WON, UNPLAYED)


def test_an_unanswered_report_counts_after_48_hours(later):
    scene = Scene("AB")
    scene.win("A", "B", by="a1")
    later(hours=47, minutes=59)
    assert scene.table() == UNPLAYED
    later(minutes=1)
    assert (scene.table(), scene.season.champion.name) == (A_WON, "A")


def test_a_disputed_result_never_counts_until_an_organiser_rules(later):
    scene = Scene("AB")
    match = scene.win("A", "B", by="a1")
    with pytest.raises(PermissionDenied):
        actions.dispute_result(user("a2"), match, "No.")
    actions.dispute_result(user("b1"), match, "We won.")
    later(days=9)
    with refused("for an organizer to rule on"):
        scene.win("A", "B", (600, 0), by="a1")
    assert scene.table() == UNPLAYED
    assert [task.text for task in decisions(scene.league)] == ["Disputed: We won."]
    scene.rule("A", "B", "correct", games=scene.scores("B", "A"))
    assert (scene.table(), decisions(scene.league)) == (B_WON, [])


def test_only_a_matchs_players_report_it_and_never_over_a_final_result():
    scene = Scene()
    with pytest.raises(PermissionDenied):
        scene.win("A", "B", by="c1")
    scene.win("A", "B")
    with refused("already decided"):
        scene.win("B", "A", by="b1")


def test_a_score_pad_sent_by_nobody_known_needs_both_teams_online():
    scene = Scene("AB")
    match = actions.submit_pad_result(scene.match("A", "B"), scene.scores("A", "B"))
    assert actions.confirm_result(user("a1"), match).status == "reported"
    assert actions.confirm_result(user("b1"), match).status == "final"


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ([], "at least one"),
        ([(500, 1)], "must win 2 games"),
        ([(500, 1), (500, 1), (1, 500)], "won before game 3"),
        ([(500, 1), (500, 500)], "Game 2: the scores are tied"),
        ([(500, 1), (10**6, 1)], "at most 99,999"),
    ],
)
def test_scores_that_are_not_a_whole_match_are_refused(games, cause):
    scene = Scene("AB", best_of=3, accounts=False)
    with refused(cause):
        actions.record_result(scene.organiser, scene.match("A", "B"), [GameScore(*game) for game in games])
    assert scene.table() == UNPLAYED


def test_a_matchs_points_are_the_sum_of_its_games_and_its_winner_took_most_of_them():
    scene = Scene("AB", best_of=3)
    games = [GameScore(500, 490), GameScore(-200, 500), GameScore(300, 310, "home")]
    actions.record_result(scene.organiser, scene.match("A", "B"), games)
    top = standings(scene.season)[1][0]
    assert (top.name, top.points_for, top.points_against) == ("A", 600, 1300)


@pytest.mark.parametrize(
    ("kind", "details", "status", "table"),
    [
        ("correct", {"games": [GameScore(1, 500)]}, "final", B_WON),
        ("forfeit", {"winner": "away"}, "final", B_WON),
        ("double_forfeit", {}, "final", [(1, "A", 0, 1), (1, "B", 0, 1)]),
        ("void", {}, "void", UNPLAYED),
        ("replay", {}, "scheduled", UNPLAYED),
    ],
)
@pytest.mark.parametrize("live", [True, False])
def test_a_ruling_needs_a_reason_closes_the_live_game_and_is_logged(kind, details, status, table, live):
    scene = Scene("AB")
    match = scene.match("A", "B")
    game = get_ready(match, "A", "B") if live else None
    if not live:
        scene.win("A", "B")
    with refused("Give a reason"):
        actions.rule(scene.organiser, match, kind, " ", **details)
    with pytest.raises(PermissionDenied):
        actions.rule(user("a1"), match, kind, "I say so.", **details)
    scene.rule("A", "B", kind, **details)
    assert (fresh(match).status, fresh(match).live_game, scene.table()) == (status, None, table)
    assert [entry.reason for entry in scene.league.log.filter(is_ruling=True)] == ["As agreed."]
    assert notices("b2", "ruling") == ["Ruling: A vs. B"]
    if live:
        game.refresh_from_db()
        assert game.ended_by == "closed"


def test_a_ruling_redraws_the_next_match_of_a_bracket_until_that_is_played():
    scene = Scene(format="knockout")
    scene.win("A", "D")
    scene.win("B", "C")
    scene.win("D", "A")
    assert scene.unplayed() == [["B", "D"]]
    scene.win("B", "D")
    with refused(r"remove D vs. B \(Final\), which has begun"):
        scene.win("A", "D")
    assert (scene.match("A", "D").winner.name, scene.season.champion.name) == ("D", "B")
    assert scene.win("D", "A", (510, 20)).away_points == 510
    scene.rule("B", "D", "replay")
    scene.win("A", "D")
    assert (scene.unplayed(), scene.season.champion) == ([["A", "B"]], None)


def test_a_ruling_that_changes_the_playoff_seeds_takes_an_unplayed_draw_back_and_is_refused_after():
    scene = Scene(playoff_teams=2, accounts=False)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("C", "B")
    assert (scene.season.awaits_seeds, scene.unplayed()) == (True, [])
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("C", "A")
    with refused("which has begun"):
        scene.win("B", "C")
    assert scene.win("C", "D", (505, 300)).status == "final"


def test_a_correction_in_round_five_gives_what_a_right_result_would_have():
    def figures(scene):
        rows = [(row.rank, row.name, row.point_diff, row.form, row.tiebreak) for row in standings(scene.season)[1]]
        rated = {scene.league.members.get(pk=pk).name: each.rating for pk, each in ratings(scene.league).items()}
        return rows, rated, [list(ranks.values()) for ranks in rank_history(scene.season)[1].values()]

    right, wrong = Scene("ABCDEF", accounts=False), Scene("ABCDEF", accounts=False)
    winner, loser = right.unplayed()[0]
    right.win(loser, winner, (520, 110))
    right.play_all()
    wrong.play_all()
    assert figures(wrong) != figures(right)
    wrong.win(loser, winner, (520, 110))
    assert figures(wrong) == figures(right)


def test_a_withdrawn_team_keeps_its_played_result_and_forfeits_the_rest():
    scene = Scene()
    scene.win("D", "A")
    game = actions.match_game(user("d1"), scene.match("D", "B"))
    actions.withdraw_team(user("d1"), scene.team("D"))
    records = {name: (won, lost) for _, name, won, lost in scene.table()}
    assert records == {"A": (0, 1), "B": (1, 0), "C": (1, 0), "D": (1, 2)}
    assert [row.points_for for row in standings(scene.season)[1] if row.name in "BC"] == [0, 0]
    with refused("no game to play"):
        actions.match_game(user("b1"), scene.match("D", "B"))
    game.refresh_from_db()
    assert (game.ended_by, notices("b1", "ruling")) == ("closed", [f"Opponents withdrew: {scene.match('D', 'B')}"])


def test_an_organiser_may_void_all_of_a_withdrawn_teams_results():
    scene = Scene()
    scene.win("D", "A")
    with pytest.raises(PermissionDenied):
        actions.withdraw_team(user("d1"), scene.team("D"), void=True, reason="Gone.")
    actions.withdraw_team(scene.organiser, scene.team("D"), void=True, reason="Gone.")
    assert (scene.table(), ratings(scene.league)) == ([(1, name, 0, 0) for name in "ABC"], {})


def test_a_team_that_withdraws_while_waiting_in_a_bracket_gives_a_walkover():
    scene = Scene(format="knockout")
    scene.win("A", "D")
    actions.withdraw_team(user("a1"), scene.team("A"))
    scene.win("B", "C")
    assert (scene.match("A", "B").outcome, scene.season.champion.name) == ("forfeit", "B")


def test_a_team_that_has_withdrawn_is_never_champion():
    scene = Scene(legs=1, accounts=False)
    for loser in "BCD":
        scene.win("A", loser)
    actions.withdraw_team(scene.organiser, scene.team("A"))
    scene.play_all()
    assert (scene.table()[0][1], scene.season.champion.name) == ("A", "B")


def test_the_organiser_orders_the_tiebreaks():
    scene = Scene("ABC", accounts=False)
    scene.win("A", "B", (900, 800))
    scene.win("B", "C", (500, 0))
    scene.win("C", "A", (500, 490))
    assert [name for _, name, _, _ in scene.table()] == ["B", "A", "C"]
    actions.update_season(scene.organiser, scene.season, tiebreaks=["points_for"])
    assert [name for _, name, _, _ in scene.table()] == ["A", "B", "C"]
    assert standings(scene.season)[1][0].tiebreak == "Tied with B and C; placed by points scored (1390)."


def test_ratings_and_records_follow_matches_played_and_not_forfeits():
    scene = Scene()
    scene.win("A", "B")
    scene.rule("A", "C", "forfeit", winner=end_of(scene.match("A", "C"), "C"))
    rated, record = ratings(scene.league), profile([scene.member("a1")])
    assert rated[scene.member("a1").pk].rating > 1500 > rated[scene.member("b1").pk].rating
    assert scene.member("c1").pk not in rated
    assert [(each.partner.name, each.won, each.lost) for each in record.partners] == [("a2", 1, 0)]
