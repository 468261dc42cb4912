"""Matches of a fixed number of games, which can be drawn, wherever they are played or shown."""

import pytest

from games.engine import Ruleset
from games.host import Ending
from games.pads import actions as pads
from leagues import actions
from leagues.actions import GameScore
from leagues.host import LeagueHost
from leagues.match_pads.actions import match_pad, send_result
from tests.games.pads.hands import EW_BIG, NS_BIG
from tests.leagues.scenes import Scene, finish, fresh, get_ready, refused, user
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
HOME, AWAY = GameScore(500, 300), GameScore(200, 510)


@pytest.fixture
def drawn():
    scene = Scene("AB", games_per_match=2, league={"visibility": "public"})
    actions.record_result(scene.organiser, scene.match("A", "B"), [HOME, AWAY])
    return scene


def get(path):
    return api_for().get(f"/api/v1/{path}")


def test_a_level_match_is_final_with_no_winner(drawn):
    match = get(f"matches/{drawn.match('A', 'B').pk}/").json()
    assert [match[field] for field in ("status", "outcome", "winner", "plays_every_game")] == [
        "final",
        "played",
        None,
        True,
    ]


def test_a_draw_is_in_the_standings_and_the_exports(drawn):
    row = get(f"seasons/{drawn.season.pk}/standings/").json()["rows"][0]
    figures = ("played", "won", "drawn", "lost", "games_won", "games_lost", "league_points", "form")
    assert [row[figure] for figure in figures] == [1, 0, 1, 0, 1, 1, None, "D"]
    results = Page.open(None, drawn.season).client.get(f"/seasons/{drawn.season.pk}/export/results.csv")
    assert results.text.splitlines()[1].endswith(",700,810,,played,1,1")


def test_a_draw_is_called_one_in_the_log_and_on_every_page(drawn):
    match = drawn.match("A", "B")
    assert drawn.log()[-1] == f"Result entered: {match.home} drew with {match.away} 500–300, 200–510."
    assert Page.open(None, match).texts(".outcome") == ["1 Drew", "1 Drew"]
    assert "Drawn" in Page.open(None, drawn.season, "schedule/").texts(".matches .about")[0]
    assert Page.open(None, drawn.season, "progress/").texts(".cross a") == ["D 1–1", "D 1–1"]
    assert "Matches won 0 Matches drawn 1 Matches lost 0" in Page.open(None, drawn.member("a1")).text
    assert Page.open(None, drawn.league, "players/").texts("tbody tr")[0].endswith("0 1 0 1500?")


def test_a_draw_is_neither_won_nor_lost_in_the_ratings(drawn):
    ratings = get(f"leagues/{drawn.league.slug}/ratings/").json()["results"]
    assert [(each["rating"], each["won"], each["drawn"], each["lost"]) for each in ratings] == [(1500, 0, 1, 0)] * 4


def test_a_calendar_allows_time_for_every_game_and_keeps_a_drawn_match(drawn):
    match, feed = drawn.match("A", "B"), get(f"seasons/{drawn.season.pk}/calendar.ics").text
    assert (match.ends_at - match.starts_at).seconds == 2 * 3600
    assert f"DTEND:{match.ends_at:%Y%m%dT%H%M%SZ}" in feed
    assert "STATUS:CONFIRMED" in feed


@pytest.mark.parametrize("games", [[HOME, HOME], [HOME] * 4])
def test_a_result_must_have_every_game_and_no_more(games):
    scene = Scene("AB", games_per_match=3)
    with refused(f"All 3 games are played. Give 3 scores, not {len(games)}."):
        actions.record_result(scene.organiser, scene.match("A", "B"), games)


def test_the_match_goes_to_the_most_games_and_not_to_the_last():
    scene = Scene("AB", games_per_match=3)
    match = actions.record_result(scene.organiser, scene.match("A", "B"), [HOME, HOME, AWAY])
    assert (match.winner, match.score) == (match.home, (2, 1))
    assert scene.log()[-1].startswith(f"Result entered: {match.home} beat {match.away} 500–300")


@pytest.mark.parametrize(
    ("games", "verdict"), [([HOME, AWAY], "The match is a draw, 1–1."), ([AWAY, AWAY], "{} wins the match, 2–0.")]
)
def test_a_report_says_what_its_games_add_up_to_before_it_is_confirmed(games, verdict):
    scene = Scene("AB", games_per_match=2)
    match = actions.record_result(user("a1"), scene.match("A", "B"), games)
    assert verdict.format(match.away) in Page.open(user("b1"), match).text


def test_a_reported_draw_is_confirmed_and_can_be_corrected_to_a_win():
    scene = Scene("AB", games_per_match=2)
    match = actions.record_result(user("a1"), scene.match("A", "B"), [HOME, AWAY])
    assert actions.confirm_result(user("b1"), match).is_drawn
    assert scene.rule("A", "B", "correct", games=[AWAY, AWAY]).winner == match.away


@pytest.mark.parametrize(("winners", "winner"), [("AB", None), ("AAB", "A")])
def test_a_live_match_goes_on_to_its_last_game_and_conceding_gives_up_only_one(winners, winner):
    scene = Scene("AB", games_per_match=len(winners))
    for number, team in enumerate(winners, 1):
        assert f"Next is game {number} of {len(winners)}." in Page.open(user("a1"), scene.match("A", "B")).text
        finish(scene.match("A", "B"), team)
    match = scene.match("A", "B")
    assert (match.status, match.winner and match.winner.name) == ("final", winner)


def test_a_table_that_a_drawn_result_closes_says_so():
    scene = Scene("AB", games_per_match=2)
    game = get_ready(scene.match("A", "B"), "A", "B")
    scene.rule("A", "B", "correct", games=[HOME, AWAY])
    assert LeagueHost().describe_ending(game.pk) == Ending(None, "The match is a draw, on the result that was entered.")


def test_pads_score_every_game_before_they_send_a_draw():
    scene = Scene("AB", venue="in_person", games_per_match=2, rules=Ruleset(target=100))
    match = scene.match("A", "B")
    assert "Game of 2" in Page.open(scene.organiser, match, "sheet/").text
    pads.add_hand(match_pad(match).key, NS_BIG)
    with refused("not over yet"):
        send_result(scene.organiser, fresh(match))
    pads.add_hand((pad := match_pad(fresh(match))).key, EW_BIG)
    assert "The match is a draw, 1–1." in Page.open(None, pad.keeper_url).text
    assert send_result(scene.organiser, fresh(match)).is_drawn


def test_mail_calls_a_reported_draw_and_a_ruled_one_a_draw(mailoutbox):
    scene = Scene("AB", games_per_match=2)
    mailoutbox.clear()
    match = actions.record_result(user("a1"), scene.match("A", "B"), [HOME, AWAY])
    scene.rule("A", "B", "correct", games=[AWAY, HOME])
    reported, ruled = (" ".join(mail.body.split()) for mail in mailoutbox if mail.to == ["b1@example.com"])
    assert f"Reported: {match.home} drew with {match.away} 500–300, 200–510." in reported
    assert f"{match.home} drew with {match.away} 200–510, 500–300. Reason" in ruled


def test_a_bracket_is_still_played_to_a_winner():
    scene = Scene("AB", games_per_match=2, playoff_teams=2, playoff_best_of=3)
    actions.record_result(scene.organiser, scene.match("A", "B"), [HOME, AWAY])
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("A", "B")
    assert scene.season.champion.name == "A"


def test_swiss_pairs_the_teams_that_drew_with_each_other_next():
    scene = Scene("ABCDEFGH", accounts=False, format="swiss", games_per_match=2)
    first = list(scene.season.matches.in_full())
    for match, games in zip(first, [[HOME, HOME], [HOME, AWAY]] * 2, strict=True):
        actions.record_result(scene.organiser, match, games)
    level = {match.team(end).name for match in first[1::2] for end in ("home", "away")}
    assert sorted(len(level.intersection(pair)) for pair in scene.unplayed()) == [0, 0, 2, 2]


def test_the_number_of_games_is_fixed_at_the_start(drawn):
    with refused("cannot change once the season has started"):
        actions.update_season(drawn.organiser, drawn.season, games_per_match=3)
